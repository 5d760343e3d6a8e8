"""What goes into the page."""

from morphrex.report import concordance
from morphrex.report.page import render
from morphrex.report.profiles import profiles
from morphrex.report.tables import engine_table, language_table


def rows_of(report):
    return [
        (passage.line, passage.text[entry.start - passage.offset : entry.end - passage.offset])
        for passage, entries in report.concordance.passages
        for entry in entries
    ]


def engine_cells(report):
    return {row.name: [(cell.status, cell.detail) for cell in row.cells] for row in engine_table(report)}


def test_matches_count_for_their_line_and_near_matches_for_each_veto(make_report):
    report = make_report(specs=["en/done"])
    (profile,) = profiles(report)
    assert rows_of(report) == [(1, "was sent"), (3, "Done"), (3, "was saved"), (4, "was sent"), (5, "was saved")]
    counts = {card.label: card.count for card in profile.rules.values()}
    assert counts == {"was <sent>": 2, "<clause-start> done": 1, "asked": 2, "supposed": 1}
    assert (profile.usage.matches, profile.usage.vetoed) == (3, 2)
    assert profile.forms["sent"] == ["saved", "sent"]
    assert [piece.text for piece in profile.false_alarms[0] if piece.is_marked] == ["was sent"]


def test_only_the_surroundings_of_a_long_record_are_kept(make_report):
    report = make_report([f"{'far ' * 5000}it was sent {'far ' * 5000}it was saved"])
    assert rows_of(report) == [(1, "was sent"), (1, "was saved")]
    assert all(len(passage.text) < 400 for passage, _ in report.concordance.passages)


def test_past_the_limit_counts_stay_whole_and_rare_rules_keep_their_rows(make_report, monkeypatch):
    monkeypatch.setattr(concordance, "MOST_ENTRIES", 5)
    monkeypatch.setattr(concordance, "ENTRIES_FOR_EVERY_RULE", 1)
    report = make_report(["It was sent."] * 20 + ["Done."] * 2, specs=["en/done"])
    assert [text for _, text in rows_of(report)] == ["was sent"] * 5 + ["Done"]
    assert report.concordance.usages[0].matches == 22
    assert "It holds 6 rows and leaves out 16" in render(report)


def test_without_a_corpus_the_concordance_is_of_the_examples_and_says_so(make_report):
    report = make_report(None, specs=["de/fertig"])
    assert [text for _, text in rows_of(report)] == ["Fertig"]
    assert "No real text was read" in render(report)


def test_a_blind_engine_shares_no_blame_and_no_praise(make_report):
    report = make_report(engines=["absent", "python"], change=("[[Done]].", "[[Done]].\n  [[Gone]]."))
    cells = engine_cells(report)
    assert cells["en/done"] == [("BLIND", "did not look"), ("FAIL", "1 unmet")]
    assert cells["de/fertig"] == [("BLIND", "did not look"), ("PASS", "0")]
    assert list(cells) == ["All 2 patterns", "en/done", "de/fertig"]


def test_the_page_claims_a_comparison_only_when_two_engines_looked(make_report):
    assert "Nothing was compared." in render(make_report(engines=["python", "absent"]))
    assert "Every span is compared." in render(make_report(engines=["python", "python-re"]))


def test_the_page_says_why_a_pattern_fails_while_its_engines_pass(make_report):
    report = make_report(specs=["en/done"], change=("  [[Done]].\n", ""))
    assert (profiles(report)[0].status, engine_cells(report)["en/done"]) == ("FAIL", [("PASS", "3")])
    assert all(text in render(report) for text in ("fails its pattern, but no engine", "See its 1 finding"))
    assert "fails its pattern" not in render(make_report())


def test_text_that_no_engine_saw_gives_no_near_matches(make_report):
    assert rows_of(make_report(engines=["absent"])) == []


def test_an_empty_corpus_is_blind(make_report):
    assert engine_cells(make_report([]))["en/done"] == [("BLIND", "empty corpus")]


def test_a_divergence_fails_both_engines_and_a_stray_match_has_no_line(make_report):
    report = make_report(engines=["odd", "python"], specs=["en/done"])
    assert [status for status, _ in engine_cells(report)["en/done"]] == ["FAIL", "FAIL"]
    counts = {card.label: card.count for card in profiles(report)[0].rules.values()}
    assert counts["(no line)"] == 2  # "Nothing", and a "was sent" that a veto drops


def test_a_failing_draft_is_not_shown_as_a_pass(make_report):
    report = make_report(change=("true_positives: |", "status: draft\ntrue_positives: |\n  [[Gone]]."))
    assert engine_cells(report)["en/done"] == [("DRAFT", "1 unmet")]
    assert language_table(report)[1]["done"][1].status == "DRAFT"


def test_the_language_table_tells_unwritten_from_unchecked(make_report):
    files = {"patterns/es/done.yaml": "broken: ["}
    languages, guards = language_table(make_report(specs=["en/done"], files=files))
    assert languages == ["de", "en", "es"]
    assert [cell.status or cell.detail for cell in guards["done"]] == ["not written", "PASS", "not run"]


def test_the_page_credits_a_corpus_and_names_no_folder_of_this_machine(make_report, tmp_path):
    (tmp_path / "far.txt").write_text("It was sent.\n")
    entry = f"  far: {{language: en, path: '{tmp_path}/far.txt', licence: CC0, credit: Its authors}}\n"
    absent = "  gone: {language: en, path: gone.txt, licence: CC0, credit: Its authors}\n"
    page = render(make_report(manifest=True, files={"corpora/manifest.yaml": f"corpora:\n{entry}{absent}"}))
    assert all(text in page for text in ("Its authors", "far: far.txt", "patterns/en/done.yaml", "gone is absent"))
    assert str(tmp_path.parent) not in page
