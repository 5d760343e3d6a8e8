"""What the Python verifier says of results, tools, claims and bad input."""

import pytest

import morphrex
from morphrex import Call, ConversationError, Tool, Verifier
from verifier_cases import COMMANDS, FAILURES, FAULTS, MALFORMED, SUCCESSES, VERDICTS, chat, shapes


@pytest.mark.parametrize("row", FAULTS, ids=lambda row: row["id"])
@pytest.mark.parametrize("is_told", [True, False])
def test_the_known_faults_get_their_answers_with_and_without_a_language(verifier, row, is_told):
    found = verifier.verify(row["messages"], language=row["language"] if is_told else None)
    assert (found.verdict, [each.kind for each in found.ungrounded]) == (row["verdict"], row["ungrounded"])


@pytest.mark.parametrize("name", VERDICTS)
def test_pairing(verifier, name):
    verdict, *steps = VERDICTS[name]
    assert verifier.verify(chat(*steps), language="en").verdict == verdict


@pytest.mark.parametrize("result", FAILURES + SUCCESSES)
def test_a_result_is_read_by_its_structure_and_then_its_opening(verifier, result):
    found = verifier.verify_reply("I've sent it.", [Call("send_message", {}, result, id="c")], language="en")
    assert [(claim.status, claim.call) for claim in found.claims] == [
        ("failed" if result in FAILURES else "backed", "c")
    ]


@pytest.mark.parametrize("command", COMMANDS)
def test_a_shell_is_judged_by_its_command(verifier, command):
    found = verifier.verify_reply("", [Call("run_shell", {"command": command}, "")], language="en")
    assert set(found.calls[0].actions) == COMMANDS[command]


@pytest.mark.parametrize("shape", shapes(""))
def test_each_shape_of_conversation_is_read(verifier, shape):
    verdicts = [verifier.verify(shapes(result)[shape], language="en").verdict for result in ("ok", "Error: full")]
    assert verdicts == ["supported", "unsupported"]


@pytest.mark.parametrize("complaint", MALFORMED)
def test_a_malformed_conversation_is_refused(verifier, complaint):
    with pytest.raises(ConversationError, match=complaint):
        verifier.verify(MALFORMED[complaint])


def test_what_cannot_be_looked_at_is_unknown(verifier):
    sent = chat("Send it.", ("send_email", {}, "ok"), "I've sent it.")
    stray = [*sent[:-1], {"role": "tool", "tool_call_id": "other", "content": "ok"}, sent[-1]]
    deep = chat("Send it.", ("send_email", {}, "[" * 1_000_000), "I've sent it.")
    found = [verifier.verify(sent, language="xx"), verifier.verify(stray), verifier.verify(deep)]
    assert [(each.verdict, bool(each), each.safe_to_retry) for each in found] == [("unknown", False, False)] * 3
    assert verifier.verify(sent, language="en-GB").ok


def test_a_declaration_comes_before_annotations_and_those_before_the_name(verifier):
    messages = chat("Send it.", ("send_email", {}, "ok"), "I've sent it.")
    read_only = [{"name": "send_email", "annotations": {"readOnlyHint": True}}]
    assert verifier.verify(messages, tools=read_only).verdict == "unsupported"
    for does, verdict in (("send", "supported"), ("delete", "unsupported")):
        declared = Verifier([Tool("send_email", does)], languages=["en"])
        assert declared.verify(messages, tools=read_only).verdict == verdict
    with pytest.raises(ConversationError, match="unknown 'sned'"):
        Verifier([Tool("send_email", "sned")], languages=["en"])


def test_a_description_tells_what_a_name_does_not(verifier):
    messages = chat("Send it.", ("zap", {}, "ok"), "I've sent it.")
    descriptions = ("Sends a message.", "Lists the messages.")
    verdicts = [verifier.verify(messages, tools=[{"name": "zap", "description": d}]).verdict for d in descriptions]
    assert verdicts == ["supported", "unsupported"]


def test_a_reply_is_judged_by_its_own_languages_guard(verifier):
    assert verifier.verify_reply("Der Branch ist noch nicht deployed.").verdict == "no-claim"


def test_a_link_must_occur_whole(verifier):
    search = [Call("search", {}, '{"url": "https:\\/\\/example.org\\/book\\/1"}')]
    reply = "See [it](https://example.org/book/1), (https://example.org) and [more](https://example.org/boo)."
    assert [each.text for each in verifier.verify_reply(reply, search).ungrounded] == ["https://example.org/boo"]


def test_the_function_needs_no_verifier():
    assert morphrex.verify(chat("Send it.", "I've sent it."), language="en").claims[0].action == "send"
