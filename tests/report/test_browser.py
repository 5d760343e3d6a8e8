"""The page in Chromium. Each test also fails on a script error, a breach of the page's policy, or any request."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from report.browsing import AWKWARD, LOWEST_CONTRAST, MARKUP, OPEN_ALL, PHONE

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def passing(make_page):
    return make_page()


@pytest.fixture(scope="module")
def failing(make_page):
    """It has a divergence, a blind engine, and text that is hard to show."""
    return make_page([AWKWARD, f"{AWKWARD} Nothing", "So it was saved?"], engines=["python", "odd", "absent"])


def keys(page):
    return page.locator("#rows summary mark")


def test_the_three_verdicts_come_first_and_differ_in_more_than_colour(visit, passing, failing, make_page):
    looks = []
    for name, path in ("PASS", passing), ("FAIL", failing), ("BLIND", make_page(engines=["absent"])):
        page = visit(path, **PHONE)
        expect(page.get_by_role("heading").first).to_have_text(name)
        expect(page.locator(".sentence")).to_be_in_viewport()
        shape = "(each) => [getComputedStyle(each).borderRadius, each.querySelector('use').getAttribute('href')]"
        looks.append([*page.locator(".bar .badge").evaluate(shape), *page.locator(".seal").evaluate(shape)])
    assert all(len(set(trait)) == 3 for trait in zip(*looks, strict=True))
    expect(page.locator("#verdict")).to_have_css("border-top-style", "dashed")
    expect(page.locator(".pass, .fail")).to_have_count(0)
    expect(page.locator("#no-rows")).to_contain_text("No engine looked")
    expect(page.locator("#chart-lines")).to_contain_text("No engine looked")


def test_the_concordance_searches_filters_and_sorts(visit, passing):
    page = visit(passing)
    expect(keys(page)).to_have_text(["was sent", "Done", "was saved", "was sent", "was saved"])
    assert len({keys(page).nth(index).bounding_box()["x"] for index in range(5)}) == 1
    page.get_by_role("searchbox").fill("CAFE")
    expect(page.locator("#rows .kwic")).to_have_text(["🎉🎉 The café bill was sent to Zoë."])
    expect(page.locator("#rows u")).to_have_text("café")
    page.select_option("[name=scope]", "key")
    expect(page.locator("#no-rows")).to_have_text("No row fits these filters.")
    page.get_by_role("button", name="Clear filters").click()
    page.select_option("[name=order]", "left")
    expect(page.locator("#rows .left")).to_have_text(
        ["🎉🎉 The café bill", "Done. Your draft", "Ask if it", "So it", ""]
    )
    page.get_by_role("radio", name="Vetoed").check()
    reasons = ["Vetoed: asked, supposed A question claims nothing.", "Vetoed: asked A question claims nothing."]
    expect(page.locator("#rows .reason")).to_have_text(reasons)
    page.locator("#rows summary").first.click()
    expect(page.locator("#rows .detail")).to_contain_text("real.jsonl:4")
    expect(page.locator("#rows .detail")).to_contain_text("It is only a <i>condition</i>.")


def test_bars_are_to_scale_and_lead_to_their_rows(visit, passing):
    page = visit(passing)
    expect(page.locator("#chart-lines .count")).to_have_text(["2", "1"])
    two, one = (bar.bounding_box()["width"] for bar in page.locator("#chart-lines .fill").all())
    assert two == pytest.approx(2 * one, abs=1) and one > 50
    page.locator("#chart-vetoes a", has_text="supposed").click()
    expect(page.locator("#rows .kwic")).to_have_text(["Ask if it was sent?"])


def test_rules_that_never_applied_are_folded_under_the_bars(visit, make_page):
    page = visit(make_page(["It was sent."], specs=["en/done"]))
    expect(page.locator("#chart-lines .count:visible")).to_have_text(["1"])
    expect(page.locator("#chart-vetoes")).to_contain_text("Nothing was vetoed.")
    page.get_by_text("1 rule that never applied").click()
    expect(page.locator("#chart-lines .count:visible")).to_have_text(["1", "0"])


def test_typed_text_is_matched_with_offsets_in_code_points(visit, passing):
    page = visit(passing)
    page.locator("#languages").get_by_role("link", name="en/done").click()
    page.locator("#pattern-1").get_by_role("link", name="Try it").click()
    expect(page.locator("#live-text")).to_have_value("The mail was sent.")
    page.fill("#live-text", f"🎉 It WAS SAVED. If it was sent, {MARKUP}")
    expect(page.locator("#live-results mark")).to_have_text(["WAS SAVED"])
    expect(page.locator("#live-results")).to_contain_text("at 5–14")
    expect(page.locator("#live-results")).to_contain_text(MARKUP)
    page.select_option("#live-pattern", "de/fertig")
    expect(page.locator("#live-count")).to_have_text("No match")
    expect(page.locator("#live-results")).to_contain_text("morphrex explain de/fertig")


def test_the_live_box_gives_the_spans_of_scan(visit, make_page, tmp_path):
    text = "🎉 Dosya SİLİNDİ. Silindi mi?\nMesajınız go\u0308nderildi. 𝐀 </script> Ayarlar kaydedildi."
    (corpus := tmp_path / "typed.jsonl").write_text(json.dumps({"text": text}))
    command = [sys.executable, "-m", "morphrex", "scan", "tr/completion-claim", corpus, "--json"]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout
    spans = ["{start}–{end}".format(**json.loads(line)) for line in printed.splitlines()]
    assert len(spans) > 1
    page = visit(make_page(specs=["tr/completion-claim"]))
    page.fill("#live-text", text)
    expect(page.locator("#live-results .facts span")).to_have_text(f"at {', '.join(spans)}")


def test_a_browser_that_cannot_run_the_regex_does_not_say_no_match(visit, passing, tmp_path):
    broken = tmp_path / "broken.html"
    broken.write_bytes(passing.read_bytes().replace(b'"regex":"', b'"regex":"('))
    page = visit(broken)
    page.fill("#live-text", "Fertig")
    expect(page.locator("#live-count")).to_have_text("Not every pattern was run")


def test_corpus_text_stays_text(visit, failing):
    page = visit(failing)
    page.evaluate(OPEN_ALL)
    for place in "#rows .detail .text", "#findings":
        expect(page.locator(place).first).to_contain_text(f"{MARKUP} \\u202e\\u0000")
    expect(page.locator("#patterns")).to_contain_text("Something <b>was</b> done.")
    expect(keys(page).first).to_have_text("was sent")
    expect(page.locator("img, i")).to_have_count(0)
    expect(page).to_have_title("FAIL · morphrex report")


def test_nothing_is_wider_than_a_phone(visit, failing):
    page = visit(failing, **PHONE)
    page.evaluate(OPEN_ALL)
    expect(page.locator("#rows .detail")).to_have_count(3)
    cut_off = "[...document.querySelectorAll('html, .card, .verdict')].filter((e) => e.scrollWidth > e.clientWidth)"
    assert page.evaluate(f"[innerWidth, {cut_off}.map((e) => e.className)]") == [340, []]


def test_a_phone_shows_five_languages_and_two_engines_without_scrolling(visit, make_page):
    spec = "language: {}\nabout: Ok.\nmatch: [ok]\ntrue_positives: '[[Ok]].'\nfalse_positives: Oki.\n"
    files = {f"patterns/{code}/done.yaml": spec.format(code) for code in ("es", "fi", "tr")}
    page = visit(make_page(files=files, engines=["python", "absent"]), **PHONE)
    expect(page.locator("#languages thead th")).to_have_count(6)
    assert page.locator(".scroller").evaluate_all("(all) => all.map((e) => e.scrollWidth - e.clientWidth)") == [0, 0]


def test_a_long_list_of_holes_is_folded_and_whole(visit, make_page):
    misses = "".join(f"  Parcel {count} went out.\n" for count in range(30))
    page = visit(make_page(specs=["en/done"], change=("  It [[went out]].\n", misses)))
    expect(page.locator(".missed li:visible")).to_have_count(8)
    page.get_by_text("22 more sentences").click()
    expect(page.locator(".missed li:visible")).to_have_count(30)


@pytest.mark.parametrize(("scheme", "ground"), [("light", "rgb(246, 246, 243)"), ("dark", "rgb(18, 19, 22)")])
def test_all_text_is_legible_in_both_schemes(visit, failing, passing, scheme, ground):
    for path in failing, passing:
        page = visit(path, color_scheme=scheme)
        page.evaluate(OPEN_ALL)
        expect(page.locator("body")).to_have_css("background-color", ground)
        assert page.evaluate(LOWEST_CONTRAST) >= 4.5


def test_without_scripts_the_verdict_tables_and_patterns_remain(visit, passing):
    page = visit(passing, java_script_enabled=False)
    expect(page.locator("#engines").get_by_role("link", name="en/done")).to_be_visible()
    expect(page.get_by_text("Napoleon")).to_be_visible()
    expect(page.locator("#filters")).to_be_hidden()


def test_a_hundred_thousand_matches_are_searched_and_walked_by_keyboard(visit, make_page):
    texts = [" ".join(f"Mail {row * 50 + at} was sent." for at in range(50)) for row in range(2000)]
    page = visit(make_page(texts, specs=["en/done"]))
    expect(page.locator("#range")).to_have_text("1–20 of 100,000 rows")
    assert page.locator("*").count() < 1000
    page.locator("#rows summary").last.focus()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("#range")).to_have_text("41–60 of 100,000 rows")
    expect(page.locator("#rows details[open] summary")).to_be_focused()
    page.keyboard.press("/")
    page.keyboard.insert_text("mail 99999 ")
    expect(page.locator("#range")).to_have_text("4 rows")
    expect(page.locator("#rows .left").last).to_contain_text("Mail 99999")


def test_an_open_row_shows_its_terms_and_lemmas(visit, passing):
    page = visit(passing)
    page.locator("#rows summary").first.click()
    expect(page.locator("#rows .detail dl")).to_contain_text("<sent>sent, a form of send")


def test_a_right_to_left_row_reads_from_the_right(visit, make_page):
    spec = "language: ar\nabout: Done.\nmatch: [تم (الحذف|الإرسال)]\ntrue_positives: تم الحذف\nfalse_positives: لا\n"
    page = visit(make_page(["Git: تم الحذف أمس"], specs=["ar/done"], files={"patterns/ar/done.yaml": spec}))
    before, match, after = (page.locator(f"#rows .kwic {part}") for part in (".left bdi", "mark", ".right bdi"))
    assert before.bounding_box()["x"] > match.bounding_box()["x"] > after.bounding_box()["x"]
    assert page.locator("#patterns code bdi").all_text_contents() == ["تم", "الحذف", "الإرسال"]
