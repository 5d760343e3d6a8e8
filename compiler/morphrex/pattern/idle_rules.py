"""Finds the rules that no example needs: a rule that never bites cannot be trusted to."""

from __future__ import annotations

from morphrex.errors import Diagnostic
from morphrex.pattern.reference import ReferenceMatcher
from morphrex.pattern.tree import PhraseTree, Veto
from morphrex.spec.examples import Example
from morphrex.spec.pattern import MatchLine


def idle_rules(tree: PhraseTree) -> list[Diagnostic]:
    spec = tree.spec
    matchers = {each.text: ReferenceMatcher(tree, each.text) for each in spec.true_positives + spec.false_positives}

    def spans(example: Example, without: MatchLine | Veto | None = None) -> list[tuple[int, int]]:
        return [(found.start, found.end) for found in matchers[example.text].matches(without)]

    idle_lines, idle_vetoes = list(spec.match), list(tree.vetoes)
    for example in spec.true_positives:
        if idle_lines and example.is_found_by(spans(example)):
            idle_lines = [line for line in idle_lines if example.is_found_by(spans(example, line))]
    for example in spec.false_positives:
        if idle_vetoes and not spans(example):
            idle_vetoes = [veto for veto in idle_vetoes if not spans(example, veto)]
    line_mend = "add a true positive that only this line finds, or remove the line"
    veto_mend = "add a false positive that only this veto stops, or remove the veto"
    return [
        *(
            Diagnostic(f"no true positive needs '{line.phrase.text}'", line.phrase.position, line_mend)
            for line in idle_lines
        ),
        *(
            Diagnostic(f"no false positive needs the veto '{veto.rule.name}'", veto.rule.position, veto_mend)
            for veto in idle_vetoes
        ),
    ]
