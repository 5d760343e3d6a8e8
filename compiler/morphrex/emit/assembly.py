"""Puts lines and vetoes together: as the one string, or as parts."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence

from morphrex.emit.factoring import in_order, union
from morphrex.emit.gates.gate import Gates
from morphrex.emit.nodes import NodeEmitter
from morphrex.emit.parts import Branch, Context, Parts, PartsDialect
from morphrex.emit.printer import PORTABLE, SWIFT_REGEX, Dialect, print_portable, print_regex
from morphrex.emit.regex_tree import (
    ANY_CHARACTER,
    EMPTY_REGEX,
    Regex,
    ahead,
    concat,
    not_ahead,
    overshoot,
    repeat,
    undershoot,
)
from morphrex.emit.vetoes import LeftTest, VetoEmitter, agrees_by_fixed_lookbehinds, agrees_by_lookbehind
from morphrex.pattern.tree import ClauseStart, Harmony, MatchRule, PhraseTree, Veto, choice

# Swift's Regex goes wrong past 65,536 instructions, which a body of about twice this size can reach.
_LARGEST_BRANCH = 20_000

_Agrees = Callable[[Harmony], Regex] | None


def one_string(tree: PhraseTree, nodes: NodeEmitter, gates: Gates) -> str:
    vetoes = VetoEmitter(nodes, consumes=False)
    everywhere = _shared_vetoes(tree.lines)
    shared_tests = [test.as_lookaround() for test in vetoes.left_tests(everywhere)]
    groups = _runs(tree.lines, _left_key)
    branches, admitted = [], []
    for lines in groups:
        bodies, clause_start = [line.body for line in lines], lines[0].clause_start
        own_tests = [test.as_lookaround() for test in _left_tests(lines[0], vetoes, everywhere)]
        if shared_tests:
            opens_clause = own_tests[:1] if clause_start else []
            loose = gates.for_lookbehinds(bodies)
            admitted.append(concat(ahead(loose), *opens_clause) if opens_clause else loose)
        is_gated = len(own_tests) > bool(clause_start and shared_tests) and not (shared_tests and len(groups) == 1)
        gate = ahead(gates.for_lookbehinds(bodies, is_second=bool(shared_tests))) if is_gated else EMPTY_REGEX
        speed_gates = None if is_gated or shared_tests else gates
        branches.append(concat(gate, *own_tests, _bodies(lines, vetoes, everywhere, agrees_by_lookbehind, speed_gates)))
    bodies = [line.body for line in tree.lines]
    return print_portable(
        concat(
            vetoes.match_start(bodies),
            gates.sieve(bodies),
            ahead(union(admitted)) if admitted else EMPTY_REGEX,
            *shared_tests,
            in_order(branches),
            vetoes.right_test(everywhere, agrees_by_lookbehind),
        ),
        nodes.is_thrifty,
    )


def in_parts(tree: PhraseTree, nodes: NodeEmitter, gates: Gates, name: PartsDialect) -> Parts:
    vetoes = VetoEmitter(nodes, consumes=True)
    dialect, agrees = (PORTABLE, agrees_by_fixed_lookbehinds) if name == "python-re" else (SWIFT_REGEX, None)
    marks = nodes.pieces.clause_marks
    adapted = marks.with_fixed_lookbehinds if name == "python-re" else marks.with_disguises
    everywhere = _shared_vetoes(tree.lines)
    size_so_far = dict(
        zip(tree.lines, itertools.accumulate(nodes.emit(line.body).size for line in tree.lines), strict=True)
    )

    def key(line: MatchRule) -> object:
        for_swift = () if agrees else (vetoes.harmony_tests(line.vetoes), size_so_far[line] // _LARGEST_BRANCH)
        return _left_key(line), for_swift

    branches = []
    for lines in _runs(tree.lines, key):
        shared, bodies = _shared_vetoes(lines), [line.body for line in lines]
        body = concat(
            vetoes.match_start(bodies),
            gates.sieve(bodies),
            _bodies(lines, vetoes, shared, agrees, gates),
            vetoes.right_test(shared, agrees),
        )
        at_start = _left_tests(lines[0], vetoes, everywhere) + vetoes.left_tests(everywhere)
        at_end = [] if agrees else vetoes.harmony_tests(lines[0].vetoes)
        contexts = (tuple(_context(adapted(t.regex), t.wanted, dialect) for t in tests) for tests in (at_start, at_end))
        branches.append(Branch(print_regex(adapted(body), dialect), *contexts))
    return tuple(branches)


def disguises(nodes: NodeEmitter) -> Parts:
    """The characters that the `swift-regex` parts expect to be disguised."""
    return tuple(
        Branch(
            print_regex(concat(ANY_CHARACTER, character), SWIFT_REGEX),
            (_context(before, True, SWIFT_REGEX),) * (before is not EMPTY_REGEX),
        )
        for before, character in nodes.pieces.clause_marks.disguise_tests()
    )


def _runs(lines: Sequence[MatchRule], key: Callable[[MatchRule], object]) -> list[list[MatchRule]]:
    """Groups neighbouring lines that have the same key.

    Only neighbours can share a test, since the first line that fits wins.
    """
    return [list(run) for _, run in itertools.groupby(lines, key)]


def _shared_vetoes(lines: Sequence[MatchRule]) -> tuple[Veto, ...]:
    return tuple(veto for veto in lines[0].vetoes if all(veto in line.vetoes for line in lines))


def _left_key(line: MatchRule) -> tuple[ClauseStart | None, list[Veto]]:
    return line.clause_start, [veto for veto in line.vetoes if not veto.looks_right]


def _left_tests(line: MatchRule, vetoes: VetoEmitter, done: tuple[Veto, ...]) -> list[LeftTest]:
    clause_start = [vetoes.clause_start(line.clause_start)] if line.clause_start else []
    return clause_start + vetoes.left_tests([veto for veto in line.vetoes if veto not in done])


def _bodies(
    lines: Sequence[MatchRule], vetoes: VetoEmitter, done: tuple[Veto, ...], agrees: _Agrees, gates: Gates | None
) -> Regex:
    """The lines as alternatives, each with those of its right-hand vetoes that are not `done` elsewhere."""
    emit = vetoes.nodes.emit

    def body(line: MatchRule) -> Regex:
        longer = not_ahead(emit(choice(*(node for _, node in line.yields_to)))) if line.yields_to else EMPTY_REGEX
        return concat(gates.for_speed(line.body) if gates else EMPTY_REGEX, longer, emit(line.body))

    def own(line: MatchRule) -> list[Veto]:
        return [veto for veto in line.vetoes if veto.looks_right and veto not in done]

    runs = _runs(lines, own)
    return in_order([concat(in_order(list(map(body, run))), vetoes.right_test(own(run[0]), agrees)) for run in runs])


def _context(regex: Regex, wanted: bool, dialect: Dialect) -> Context:
    after = overshoot(regex)
    anchored = concat(regex, repeat(ANY_CHARACTER, after, after), not_ahead(ANY_CHARACTER))
    return Context(print_regex(anchored, dialect), regex.longest + undershoot(regex), after, wanted)
