"""Three scripted assistants meet the guard."""

from reply_guard import Message, ReplyGuard, Turn

CLAIM = "Your timer has been set."
SCRIPTS = {
    "calls its tool": [Turn(CLAIM, ["Timer created successfully."])],
    "calls it on the retry": [Turn(CLAIM), Turn(CLAIM, ["Timer created successfully."])],
    "ignores an error twice": [Turn(CLAIM, ["Error: permission denied."]), Turn(CLAIM)],
}

for title, turns in SCRIPTS.items():
    guard = ReplyGuard(lambda _history, turns=turns: turns.pop(0))
    reply = guard.respond([Message("user", "Set a timer for ten minutes.")])[-1]
    print(f"{title} (flags: {guard.counts.flags}): {reply.text}")
