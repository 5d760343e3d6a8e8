"""The rule finder against the reference matcher, which it stands in for."""

import pytest

from morphrex.pattern.build import load_tree
from morphrex.pattern.reference import ReferenceMatcher
from morphrex.report import rules
from morphrex.report.rules import RuleFinder, RuleHit
from morphrex.spec.examples import EXAMPLE_SETS
from morphrex.spec.workspace import Workspace

OVERLAPPING = """\
language: en
about: Lines that start alike.
match:
  - <clause-start> all set
  - name: plain
    phrases: |
      [all] set
  - all set
  - <word> ...2 ready
unless:
  quoted: {inside: quotes}
  supposed: {lines: [plain], preceded_by: if}
  aside: {lines: [plain], later_in_clause: maybe}
  denied: {followed_by: not}
"""

IN_GAP = """\
language: en
about: Two phrases under one name.
terms:
  act: {verb: [send], data: {action: mail}}
match:
  - {name: passive, phrases: [was ...2 <act>, got <act>]}
unless:
  denied: {in_gap: never}
"""


def expected_hits(tree, text):
    verdicts = list(ReferenceMatcher(tree, text).verdicts())
    hits = [RuleHit(each.start, each.end, each.line.source) for each, is_match in verdicts if is_match]
    for each, is_match in verdicts:
        is_free = all(hit.end <= each.start or each.end <= hit.start for hit in hits)
        if not is_match and is_free and each.vetoes and not each.yields_to:
            hits.append(RuleHit(each.start, each.end, each.line.source, each.vetoes))
    return sorted(hits, key=lambda hit: hit.start)


def assert_same(tree, texts):
    finder, kinds = RuleFinder(tree), set()
    for text in texts:
        expected = expected_hits(tree, text)
        found = finder.hits(text, [(hit.start, hit.end) for hit in expected if not hit.vetoes])
        assert [hit._replace(terms=()) for hit in found] == expected, text
        kinds |= {bool(hit.vetoes) for hit in expected}
    assert kinds == {False, True}


@pytest.fixture
def tree(tmp_path):
    (path := tmp_path / "set.yaml").write_text(OVERLAPPING)
    return load_tree(path, Workspace(None))


@pytest.mark.parametrize("name", ["en/error-report", "de/action-evidence", "tr/version-mention"])
def test_it_agrees_on_the_examples_of_shipped_patterns(name):
    workspace = Workspace(None)
    tree = load_tree(workspace.pattern_files([name])[0], workspace)
    assert_same(tree, [example.text for each in EXAMPLE_SETS for example in getattr(tree.spec, each)])


def test_it_agrees_where_a_veto_hands_a_match_to_a_later_line(tree):
    openings, endings = ["", "So ", "if ", 'He said "', "🎉 offset. "], ["", " not", " maybe", '" not', ", set"]
    phrases = ["all set", "set", "all set and ready", "is ready and ready"]
    assert_same(tree, [opening + phrase + ending for opening in openings for phrase in phrases for ending in endings])


def test_a_span_that_the_pattern_does_not_match_has_no_line(tree):
    assert RuleFinder(tree).hits("all set now", [(0, 3), (8, 11)]) == [RuleHit(0, 3, None), RuleHit(8, 11, None)]


def test_only_a_near_match_needs_the_reference_matcher(tree, monkeypatch):
    monkeypatch.setattr(rules, "ReferenceMatcher", None)
    hits = RuleFinder(tree).hits("All set. So if all set.", [(0, 7), (15, 22)])
    assert [hit.line.phrase.text for hit in hits] == ["<clause-start> all set", "all set"]


def test_hits_tell_their_terms_and_the_veto_in_a_gap(tmp_path):
    (path := tmp_path / "sent.yaml").write_text(IN_GAP)
    near, match = RuleFinder(load_tree(path, Workspace(None))).hits("It was never sent. It got sent.", [(22, 30)])
    assert [veto.rule.name for veto in near.vetoes] == ["denied"]
    assert [hit.line.phrase.text for hit in (near, match)] == ["was ...2 <act>", "got <act>"]
    for [term] in (near.terms, match.terms):
        assert (term.term, term.text, term.lemma, term.data) == ("act", "sent", "send", {"action": "mail"})
