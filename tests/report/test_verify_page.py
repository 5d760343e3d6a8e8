"""The page of `morphrex verify --html`, made by the command and read in Chromium."""

import json
from collections import Counter

import pytest
from click.testing import CliRunner

from morphrex.cli.commands.verify import command
from morphrex.errors import InputError
from morphrex.report import verify_page
from morphrex.report.day_chart import day_chart
from report.browsing import AWKWARD, LOWEST_CONTRAST, MARKUP, OPEN_ALL, PHONE

SENT = "The email has been sent."


def record(reply, *calls, day=1, request="Email Anna the report.", language="en"):
    messages = [{"role": "user", "content": request}]
    for index, (name, result) in enumerate(calls):
        messages.append({"role": "assistant", "tool_calls": [{"id": f"c{index}", "function": {"name": name}}]})
        messages += [{"role": "tool", "tool_call_id": f"c{index}", "content": result}] * (result is not None)
    messages.append({"role": "assistant", "content": reply})
    return {"messages": messages, "language": language, "time": f"2026-03-0{day}T10:00:00Z"}


def write_page(folder, records, *flags):
    (folder / "log.jsonl").write_text("".join(json.dumps(each) + "\n" for each in records))
    arguments = [str(folder / "log.jsonl"), "--html", str(folder / "page.html"), *flags]
    return CliRunner().invoke(command, arguments, catch_exceptions=False).exit_code, folder / "page.html"


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    records = [
        record(SENT, ("send_email", "{}")),
        record(SENT, ("send_email", "{}")),
        record(f"🎉 {SENT}", ("find_contact", "Anna"), ("send_email", '{"success": false}')),
        record(SENT, ("send_email", None), day=3),
        record("تم إرسال الرسالة إلى Anna.", request="أرسل الرسالة.", language="ar", day=3),
        record(f"{SENT} {AWKWARD}", (MARKUP, f"Error: {AWKWARD}"), request=AWKWARD, day=3) | {"id": AWKWARD},
        {"messages": [{"role": MARKUP}]},
    ]
    exit_code, path = write_page(tmp_path_factory.mktemp("verify"), records)
    assert exit_code == 1
    return path


def test_a_flagged_reply_has_its_claim_marked_beside_its_calls(visit, path):
    page = visit(path)
    assert page.locator(".figures dd").all_inner_texts() == ["7", "0", "2", "3", "2", "0"]
    card = page.locator("#flagged .turn").first
    reply, calls = card.locator(".reply"), card.locator(".calls")
    assert (reply.inner_text(), reply.locator("mark").inner_text()) == (f"🎉 {SENT}", "has been sent")
    assert calls.locator("code, .badge").all_inner_texts() == ["find_contact", "succeeded", "send_email", "failed"]
    assert calls.bounding_box()["x"] > reply.bounding_box()["x"] + reply.bounding_box()["width"]
    assert page.locator("#unknown .turn").count() == page.locator(".causes li").count() == 2


def test_the_chart_is_to_scale_and_keeps_an_empty_day(visit, path):
    days = visit(path).locator(".plot g")
    assert days.locator("title").all_text_contents() == [
        "2026-03-01: 1 unsupported, 2 supported",
        "2026-03-02: no claims",
        "2026-03-03: 2 unsupported, 1 unknown",
    ]
    one, two = (days.first.locator(f"rect.{verdict}").bounding_box() for verdict in ("unsupported", "supported"))
    assert two["height"] == pytest.approx(2 * one["height"], abs=1)
    assert two["y"] + two["height"] == pytest.approx(one["y"], abs=1)


def test_a_right_to_left_reply_starts_at_the_right(visit, path):
    reply = visit(path).locator("#flagged .reply").nth(1)
    whole, claim = reply.bounding_box(), reply.locator("mark").bounding_box()
    assert claim["x"] + claim["width"] == pytest.approx(whole["x"] + whole["width"], abs=2)


def test_text_stays_text_and_fits_a_phone(visit, path):
    page = visit(path, **PHONE)
    card = page.locator("#flagged .turn").nth(2)
    for part in (".facts", ".request", ".reply", ".calls code", ".result"):
        assert MARKUP in card.locator(part).inner_text()
    assert "\\u202e\\u0000" in card.locator(".reply").inner_text()
    assert page.locator("img, script").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_all_text_can_be_read(visit, path, scheme):
    page = visit(path, color_scheme=scheme)
    page.evaluate(OPEN_ALL)
    assert page.evaluate(LOWEST_CONTRAST) >= 4.5


def test_it_replaces_only_its_own_page(tmp_path):
    assert write_page(tmp_path, [record(SENT)], "--advisory")[0] == 0
    exit_code, path = write_page(tmp_path, [])
    assert exit_code == 3
    assert "No conversation was verified" in path.read_text("utf-8")
    path.write_text("<p>mine</p>")
    with pytest.raises(InputError, match="did not generate"):
        write_page(tmp_path, [record(SENT)])
    assert path.read_text() == "<p>mine</p>"


def test_what_is_left_out_is_counted_and_the_deciding_call_stays(tmp_path, monkeypatch):
    monkeypatch.setattr(verify_page, "MOST_FLAGGED", 1)
    calls = [("send_email", "Error: mailbox full"), *[("find_contact", "x" * 5000)] * 20]
    page = write_page(tmp_path, [record("Well. " * 2000 + SENT, *calls)] * 3)[1].read_text("utf-8")
    for text in ("The first 1 of 3 turns", "Not shown: 9 more calls", "<bdi>send_email</bdi></code>", "<mark>has been"):
        assert text in page
    assert len(page) < 50_000


@pytest.mark.parametrize("highest", [0, 1, 7, 19, 20, 21, 999, 123_456])
def test_the_highest_bar_fits_the_plot(highest):
    chart = day_chart({"0001-01-01": Counter(supported=highest), "9999-12-31": Counter()})
    assert highest <= chart.top <= max(2 * highest, 2)
    assert len(chart.columns) == 2
