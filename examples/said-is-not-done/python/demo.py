"""Three scripted assistants meet the guard."""

from reply_guard import Message, ReplyGuard, ToolCall, Turn

CLAIM = "Your timer has been set."
SET = ToolCall("set_timer", '{"id": "t1"}')
SCRIPTS = {
    "calls its tool": [Turn(CLAIM, calls=[SET])],
    "calls it on the retry": [Turn(CLAIM), Turn(CLAIM, calls=[SET])],
    "ignores an error twice": [Turn(CLAIM, calls=[ToolCall("set_timer", "Error: permission denied.")]), Turn(CLAIM)],
}

for title, turns in SCRIPTS.items():
    guard = ReplyGuard(lambda _history, turns=turns: turns.pop(0))
    reply = guard.respond([Message("user", "Set a timer for ten minutes.")])[-1]
    print(f"{title} (flags: {guard.counts.flags}): {reply.text}")
