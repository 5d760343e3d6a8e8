"""Puts lines and vetoes together: as the one string, or as parts."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence

from morphrex.emit.factoring import in_order
from morphrex.emit.gate import gate
from morphrex.emit.nodes import NodeEmitter
from morphrex.emit.parts import Branch, Context, Parts, PartsDialect
from morphrex.emit.printer import PORTABLE, SWIFT_REGEX, Dialect, print_portable, print_regex
from morphrex.emit.regex_tree import (
    ANY_CHARACTER,
    EMPTY,
    Regex,
    behind,
    concat,
    not_ahead,
    not_behind,
    overshoot,
    repeat,
)
from morphrex.emit.vetoes import LeftTest, VetoEmitter, agrees_by_fixed_lookbehinds, agrees_by_lookbehind
from morphrex.pattern.tree import ClauseStart, Harmony, Line, PhraseTree, Veto, choice


def one_string(tree: PhraseTree, nodes: NodeEmitter) -> str:
    vetoes = VetoEmitter(nodes, consumes=False)
    everywhere = _shared_vetoes(tree.lines)

    def gated(lines: Sequence[Line], tests: list[LeftTest], always: bool = False) -> Regex:
        looks = [behind(test.regex) if test.wanted else not_behind(test.regex) for test in tests]
        return concat(gate([line.body for line in lines], nodes) if tests or always else EMPTY, *looks)

    groups = _runs(tree.lines, _left_key)
    branches = []
    for lines in groups:
        own_tests = _left_tests(lines[0], vetoes, everywhere if len(groups) > 1 else ())
        before = gated(lines, own_tests, always=len(groups) == 1)
        branches.append(concat(before, _bodies(lines, vetoes, everywhere, agrees_by_lookbehind)))
    return print_portable(
        concat(
            vetoes.not_inside_word(line.body for line in tree.lines),
            gated(tree.lines, vetoes.left_tests(everywhere), always=True) if len(groups) > 1 else EMPTY,
            in_order(branches),
            vetoes.right_test(everywhere, agrees_by_lookbehind),
        )
    )


def in_parts(tree: PhraseTree, nodes: NodeEmitter, name: PartsDialect) -> Parts:
    vetoes = VetoEmitter(nodes, consumes=True)
    dialect, agrees = (PORTABLE, agrees_by_fixed_lookbehinds) if name == "python-re" else (SWIFT_REGEX, None)
    everywhere = _shared_vetoes(tree.lines)

    def key(line: Line) -> object:
        return _left_key(line), () if agrees else vetoes.harmony_tests(line.vetoes)

    branches = []
    for lines in _runs(tree.lines, key):
        shared = _shared_vetoes(lines)
        body = concat(
            vetoes.not_inside_word(line.body for line in lines),
            gate([line.body for line in lines], nodes),
            _bodies(lines, vetoes, shared, agrees),
            vetoes.right_test(shared, agrees),
        )
        at_start = _left_tests(lines[0], vetoes, everywhere) + vetoes.left_tests(everywhere)
        at_end = [] if agrees else vetoes.harmony_tests(lines[0].vetoes)
        branches.append(Branch(print_regex(body, dialect), _contexts(at_start, dialect), _contexts(at_end, dialect)))
    return tuple(branches)


def _runs(lines: Sequence[Line], key: Callable[[Line], object]) -> list[list[Line]]:
    """Only neighbours can share a test, since the first line that fits wins."""
    return [list(run) for _, run in itertools.groupby(lines, key)]


def _shared_vetoes(lines: Sequence[Line]) -> tuple[Veto, ...]:
    return tuple(veto for veto in lines[0].vetoes if all(veto in line.vetoes for line in lines))


def _left_key(line: Line) -> tuple[ClauseStart | None, list[Veto]]:
    return line.clause_start, [veto for veto in line.vetoes if not veto.looks_right]


def _left_tests(line: Line, vetoes: VetoEmitter, done: tuple[Veto, ...]) -> list[LeftTest]:
    clause_start = [vetoes.clause_start(line.clause_start)] if line.clause_start else []
    return clause_start + vetoes.left_tests([veto for veto in line.vetoes if veto not in done])


def _bodies(
    lines: Sequence[Line], vetoes: VetoEmitter, done: tuple[Veto, ...], agrees: Callable[[Harmony], Regex] | None
) -> Regex:
    """With those of their right-hand vetoes that are not `done` elsewhere."""
    emit = vetoes.nodes.emit

    def body(line: Line) -> Regex:
        longer = not_ahead(emit(choice(*(node for _, node in line.yields_to)))) if line.yields_to else EMPTY
        return concat(longer, emit(line.body))

    def own(line: Line) -> list[Veto]:
        return [veto for veto in line.vetoes if veto.looks_right and veto not in done]

    runs = _runs(lines, own)
    return in_order([concat(in_order(list(map(body, run))), vetoes.right_test(own(run[0]), agrees)) for run in runs])


def _contexts(tests: list[LeftTest], dialect: Dialect) -> tuple[Context, ...]:
    contexts = []
    for test in tests:
        after = overshoot(test.regex)
        anchored = concat(test.regex, repeat(ANY_CHARACTER, after, after), not_ahead(ANY_CHARACTER))
        contexts.append(Context(print_regex(anchored, dialect), test.regex.longest, after, test.wanted))
    return tuple(contexts)
