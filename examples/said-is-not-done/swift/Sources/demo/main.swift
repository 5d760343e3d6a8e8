// Three scripted assistants meet the guard.

import ReplyGuard

actor Script {
    private var turns: [Turn]

    init(_ turns: [Turn]) { self.turns = turns }

    func next() -> Turn { turns.removeFirst() }
}

let claim = "Your timer has been set."
let scripts = [
    ("calls its tool", [Turn(claim, toolOutputs: ["Timer created successfully."])]),
    ("calls it on the retry", [Turn(claim), Turn(claim, toolOutputs: ["Timer created successfully."])]),
    ("ignores an error twice", [Turn(claim, toolOutputs: ["Error: permission denied."]), Turn(claim)]),
]

for (title, turns) in scripts {
    let script = Script(turns)
    let replyGuard = ReplyGuard { _ in await script.next() }
    let history = try await replyGuard.respond(to: [Message(.user, "Set a timer for ten minutes.")])
    print("\(title) (flags: \(await replyGuard.counts.flags)): \(history[history.count - 1].text)")
}
