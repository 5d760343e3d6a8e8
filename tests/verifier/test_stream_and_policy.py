"""Streaming, and what becomes of a false reply."""

import random

import pytest

from verifier_cases import STREAMED, chat, cuts, shapes


@pytest.mark.parametrize(("history", "language", "reply"), STREAMED)
def test_any_cutting_gives_the_verdict_of_the_whole_and_releases_no_fault(verifier, history, language, reply):
    whole = verifier.verify([*history, {"role": "assistant", "content": reply}], language=language)
    faults = [claim.start for claim in whole.claims if claim.status != "backed"] + [u.start for u in whole.ungrounded]
    for seed in range(25):
        stream = verifier.stream(history, language=language)
        released = "".join(map(stream.feed, cuts(reply, random.Random(seed))))
        rest, verification = stream.finish()
        assert verification == whole
        assert released + rest == reply[: len(released + rest)]
        assert len(released + rest) <= min(faults) if faults else released + rest == reply


def test_text_is_held_until_it_can_be_no_claim(verifier):
    stream = verifier.stream(chat("Zamanlayıcı kur."), language="tr")
    pieces = ["Bakıyorum. ", "Zamanlayıcı kuruldu", " mu?"]
    assert [stream.feed(piece) for piece in pieces] == ["Bakıyorum.", "", " Zamanlayıcı kuruldu mu?"]


@pytest.mark.parametrize("shape", shapes(""))
def test_a_retry_has_the_real_calls_and_not_the_false_sentence(verifier, shape):
    decision = verifier.decide(shapes("Error: full")[shape], language="en")
    assert decision.reply is None
    assert "send_email" in str(decision.retry) and "Error: full" in str(decision.retry)
    assert "sent" not in (str(decision.retry) + decision.verification.reason).lower()


@pytest.mark.parametrize(
    "call",
    [("create_event", {}, "ok"), ("send_email", {}, "Error: timed out"), ("bash", {"command": "x"}, "Exit code 1")],
)
def test_there_is_no_retry_once_a_change_may_have_been_made(verifier, call):
    decision = verifier.decide(chat("Raporu gönder.", call, "Raporu gönderdim."), language="tr")
    assert (decision.reply, decision.retry) == (verifier.honest_answer("tr"), None)


def test_a_true_reply_passes_and_a_second_false_one_is_replaced(verifier):
    true, false = (verifier.decide(shapes(result)["chat"]) for result in ("ok", "Error: full"))
    assert (true.reply, true.passed, false.passed) == ("I've sent it.", True, False)
    assert verifier.decide(chat("Send it.", "I've sent it."), retried=True).reply == verifier.honest_answer("en")
