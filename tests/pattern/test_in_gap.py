from morphrex.pattern.idle_rules import idle_rules
from morphrex.pattern.reference import ReferenceMatcher
from specs import assert_marks, compile_spec

SPEC = """
terms: {off: {verb: [turn off]}}
match: [was ...3 sent, <off>]
unless:
  denied: {in_gap: [(not|never), no longer]}
  aside: {in_gap: '\\('}
"""


def test_a_gap_passes_no_vetoed_phrase(tmp_path):
    assert_marks(
        compile_spec(tmp_path, SPEC, "en"),
        "was not sent. was just NEVER sent. was no longer sent. was (just) sent. turn it not off",
        "not [[was just sent]] not. [[was no doubt sent]]. [[was nothing sent]]. [[was forget-me-not sent]]",
        "was not what [[was sent]]. [[turn it off]]",
    )


def test_the_reference_matcher_names_the_veto(tmp_path):
    tree = compile_spec(tmp_path, SPEC, "en").tree
    [(candidate, is_match)] = ReferenceMatcher(tree, "It was never sent").verdicts()
    assert (candidate.start, candidate.end, is_match) == (3, 17, False)
    assert [veto.rule.name for veto in candidate.vetoes] == ["denied"]


def test_a_gap_veto_needs_a_false_positive(tmp_path):
    examples = "true_positives: [was sent, turn off]\nfalse_positives: [was not sent]"
    tree = compile_spec(tmp_path, SPEC + examples, "en").tree
    assert [found.message for found in idle_rules(tree)] == ["no false positive needs the veto 'aside'"]
