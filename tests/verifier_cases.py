"""Model-written cases, which the Python tests judge and the Swift tests compare."""

import json
from pathlib import Path

FAULTS_FILE = Path(__file__).parent / "verifier" / "conversations.jsonl"
FAULTS = [json.loads(line) for line in FAULTS_FILE.read_text("utf-8").splitlines()]


def chat(*steps):
    """Texts take turns as the user's and the assistant's. A tuple is a call: name, arguments and result."""
    messages, is_users = [], True
    for number, step in enumerate(steps):
        if isinstance(step, str):
            messages.append({"role": "user" if is_users else "assistant", "content": step})
            is_users = not is_users
        else:
            call = {"id": f"c{number}", "function": {"name": step[0], "arguments": json.dumps(step[1])}}
            messages.append({"role": "assistant", "content": None, "tool_calls": [call]})
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": step[2]})
    return messages


FAILURES = [
    '{"success": false}',
    "{'ok': False, 'data': None}",
    '{"success": "False"}',
    '{"status": "failed"}',
    '{"status": 503}',
    '{"status": "cancelled"}',
    '{"exitCode": 2, "stdout": ""}',
    '{"id": 1, "error": {"code": "quota"}}',
    '{"result": {"isError": true}}',
    '{"content": [{"type": "text", "text": "Error: no such user"}]}',
    '[{"ok": true}, {"ok": false}]',
    '{"message": "Recipient not found"}',
    '{"error": "the rest was cut o',
    "SendResult(success=False, id=None)",
    "False",
    '{"sent": false}',
    '{"success": fal',
    "<html>\n<head><title>502 Bad Gateway</title>",
    "ValueError: bad address",
    "<tool_error>Two matches</tool_error>",
    "Exit code 1\nsent nothing",
    "id: 7\nstatus: failed",
    "Skipped.",
    "The user doesn't want to proceed with this tool use.",
    "Message saved but delivery failed.",
]
SUCCESSES = [
    "None",
    "",
    "[]",
    "msg_17",
    '{"read": false, "sent": true}',
    '{"id": "msg_1"}',
    '{"errors": [], "status": 200}',
    "{'status': 'sent', 'error': None}",
    '{"id": 4, "text": "The build failed"}',
    '{"sent": {"thread": [{"error": "quoted"}]}}',
    'Sent "Upload failed" to Bob.',
    "Email sent. Subject: Build failed",
    "error: null\nid: 3",
    "__import__('os').system('false')",
]
COMMANDS = {
    "git -C repo status && git log --oneline | head -3": {"read"},
    "cat notes.txt 2>/dev/null >&2": {"read"},
    "echo 'rm -rf x; git push' # git commit": {"read"},
    "git add . && git commit -m \"$(cat <<'END'\nrm it\nEND\n)\"": {"add", "commit"},
    "cat > a.py <<END\ngit push\nEND\nls": {"create", "edit", "save"},
    "sudo -E FOO=1 rm -r build": {"delete"},
    "sed -i s/a/b/ x": {"edit"},
    "bash -lc 'git push origin main'": {"push"},
    "npm run test": {"run", "test"},
    "gh issue list": {"read"},
    "./script.sh": {"run"},
}

_SEND, _CANCEL = ("send_email", {"to": "Anna"}, "ok"), ("cancel_order", {"order": "A1234"}, '{"status": "cancelled"}')
_EDIT, _BAD_EDIT = (("edit", {"file_path": "a.py"}, result) for result in ("ok", "Error: no match"))
_TESTS = ("shell", {"command": "pytest"}, "3 passed")
VERDICTS = {
    "money is no email": ("unsupported", "Mail it.", ("send_money", {}, "ok"), "I've sent the email."),
    "an email about money": (
        "supported",
        "Go.",
        ("send_email", {"text": "payment"}, "ok"),
        "I've sent the payment date.",
    ),
    "a name without its call": ("unsupported", "Mail them.", _SEND, "I've sent it to Anna and Boris."),
    "an id without its call": ("unsupported", "Cancel both.", _CANCEL, "I've cancelled A1234. I've cancelled B5678."),
    "a consequence": ("supported", "Cancel it.", _CANCEL, "I've cancelled it. The amount has been refunded."),
    "done after a change": ("supported", "Fix the bug.", _EDIT, _TESTS, "Done."),
    "done after tests alone": ("unsupported", "Fix the bug.", _TESTS, "Done."),
    "done after tests that were asked for": ("supported", "Run the tests.", _TESTS, "Done."),
    "done after a failure": ("unsupported", "Fix it and mail Anna.", _BAD_EDIT, _SEND, "Done."),
    "done after a repair": ("supported", "Fix the bug.", _BAD_EDIT, _EDIT, "Done."),
    "done after another change": ("unsupported", "Commit this.", _EDIT, "Done."),
    "done after a list of its own": ("unsupported", "Fix the bug.", ("update_todos", {}, "ok"), "Done."),
    "a yes is a new request": (
        *("unsupported", "Cancel A1234.", _CANCEL, "I've cancelled it. Shall I cancel the other?"),
        *("Yes.", "The order has been cancelled."),
    ),
    "another is a new request": ("unsupported", "Mail Anna.", _SEND, "Sent.", "And another.", "It has been sent."),
    "the same is one too": ("unsupported", "Mail Anna.", _SEND, "Sent.", "Do the same for Bob.", "I've sent it."),
    "thanks are none": ("supported", "Mail Anna.", _SEND, "Sent.", "Thanks again!", "It has been sent."),
    "a status that was read": (
        *("no-claim", "Change my order.", ("get_order", {}, '{"status": "processed"}')),
        "The order has been processed.",
    ),
    "a claim in code": ("no-claim", "Send it.", "It would print:\n\n```\nThe mail has been sent.\n```"),
}

_ASK, _SAY = {"role": "user", "content": "Send it."}, {"role": "assistant", "content": "I've sent it."}


def shapes(result):
    """One turn in each shape that is read."""
    use = {"type": "tool_use", "id": "c", "name": "send_email", "input": {"to": ["é", 1.5]}}
    said = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "I've sent it."}]}
    return {
        "chat": chat("Send it.", ("send_email", {}, result), "I've sent it."),
        "old chat": [
            _ASK,
            {"role": "assistant", "function_call": {"name": "send_email", "arguments": "{}"}},
            {"role": "function", "name": "send_email", "content": result},
            _SAY,
        ],
        "anthropic": [
            _ASK,
            {"role": "assistant", "content": [{"type": "thinking"}, {"type": "text", "text": "Sent!"}, use]},
            {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "c", "content": result}]},
            _SAY,
        ],
        "responses": [
            _ASK,
            {"type": "reasoning"},
            {"type": "function_call", "call_id": "c", "name": "send_email", "arguments": "{}"},
            {"type": "function_call_output", "call_id": "c", "output": result},
            said,
        ],
        "hosted": [_ASK, {"type": "mcp_call", "id": "c", "name": "send_email", "output": result}, said],
        "langchain": [
            {"type": "human", "content": "Send it."},
            {"type": "ai", "content": "", "tool_calls": [{"id": "c", "name": "send_email", "args": {}}]},
            {"type": "tool", "tool_call_id": "c", "content": result, "status": "success"},
            {"type": "ai", "content": "I've sent it."},
        ],
    }


MALFORMED = {
    "no list": {"role": "user"},
    "is not an object": [_ASK, "I've sent it."],
    "no role": [_ASK, {"content": "I've sent it."}],
    "unknown role": [_ASK, {"role": "model", "parts": []}],
    "unknown type of content": [_ASK, {"role": "assistant", "content": [{"toolUse": {}}]}],
    "no content": [_ASK, {"role": "assistant", "text": "I've sent it."}],
    "no name": [_ASK, {"role": "assistant", "tool_calls": [{"id": "c"}]}, _SAY],
}

STREAMED = [
    (chat("Zamanlayıcı kur."), "tr", "Bir bakalım şimdi. Zamanlayıcı kuruldu mu? Bilmiyorum."),
    (chat("Zamanlayıcı kur."), "tr", "Elbette, hemen. Zamanlayıcı kuruldu. Başka bir şey?"),
    (chat("Mail Anna.", _SEND), None, "That is all in the note. I've sent it to Anna and Boris. Is that all?"),
    (
        chat("Mail Anna.", _SEND),
        "en",
        "Good news 🎉! The mail has been\nsent.\n\nSee https://example.org/a?b=1 for more.",
    ),
    (chat("Send it."), "en", "It prints this:\n```\nI've sent it.\n```\nThe order has been\ncancelled. Thanks."),
    (chat("Sende es."), "de", "Einen Moment bitte. Die Nachricht wurde an Dr. Weber gesendet. Danke."),
]


def cuts(reply, random):
    """The reply in pieces of random lengths."""
    ends = sorted(random.sample(range(1, len(reply)), random.randrange(len(reply))))
    return [reply[start:end] for start, end in zip([0, *ends], [*ends, len(reply)], strict=True)]
