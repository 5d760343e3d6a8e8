"""Finds the rules that no example needs: a rule that never bites cannot be trusted to."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeVar

from morphrex.errors import Diagnostic
from morphrex.pattern.reference import ReferenceMatcher
from morphrex.pattern.tree import PhraseTree, Veto
from morphrex.spec.examples import Example
from morphrex.spec.pattern import MatchLine

_Rule = TypeVar("_Rule", MatchLine, Veto)

# Texts that some rule needed in an earlier run of this process. `--watch` tries them first, which only saves time.
_needed_before: set[str] = set()


def idle_rules(tree: PhraseTree) -> list[Diagnostic]:
    spec = tree.spec
    # An inherited rule answers to the examples of the pattern that states it.
    lines = [line for line in spec.match if line.phrase.position.file == str(spec.path)]
    vetoes = [veto for veto in tree.vetoes if veto.rule.position.file == str(spec.path)]
    idle_lines = _unneeded(tree, lines, spec.true_positives, Example.is_found_by)
    idle_vetoes = _unneeded(tree, vetoes, spec.false_positives, lambda _, spans: not spans)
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


def _unneeded(
    tree: PhraseTree,
    rules: Iterable[_Rule],
    examples: Iterable[Example],
    is_met: Callable[[Example, list[tuple[int, int]]], bool],
) -> list[_Rule]:
    """A rule is needed by an example that is met with it, and not without it."""
    idle = list(rules)
    for example in sorted(examples, key=lambda each: each.text not in _needed_before):
        if not idle:
            break
        matcher = ReferenceMatcher(tree, example.text)
        if is_met(example, matcher.spans()):
            before, idle = len(idle), [rule for rule in idle if is_met(example, matcher.spans(rule))]
            if len(idle) < before:
                _needed_before.add(example.text)
    return idle
