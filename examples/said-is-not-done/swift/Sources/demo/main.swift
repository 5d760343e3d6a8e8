// Three scripted assistants meet the guard.

import ReplyGuard

actor Script {
    private var turns: [Turn]

    init(_ turns: [Turn]) { self.turns = turns }

    func next() -> Turn { turns.removeFirst() }
}

let claim = "Your timer has been set."
let set = ToolCall("set_timer", result: #"{"id": "t1"}"#)
let scripts = [
    ("calls its tool", [Turn(claim, calls: [set])]),
    ("calls it on the retry", [Turn(claim), Turn(claim, calls: [set])]),
    ("ignores an error twice", [Turn(claim, calls: [ToolCall("set_timer", result: "Error: permission denied.")]), Turn(claim)]),
]

for (title, turns) in scripts {
    let script = Script(turns)
    let replyGuard = ReplyGuard { _ in await script.next() }
    let history = try await replyGuard.respond(to: [Message(.user, "Set a timer for ten minutes.")])
    print("\(title) (flags: \(await replyGuard.counts.flags)): \(history[history.count - 1].text)")
}
