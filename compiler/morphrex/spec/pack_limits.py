"""How large a pack's sequences may grow. A few lines that each use the one before twice can mean millions of slots."""

from __future__ import annotations

from typing import NamedTuple

from morphrex.errors import Position, Problems
from morphrex.spec.pack import Slot

MAX_PACK_NESTING = 100
MAX_STEPS_IN_A_WORD = 400
MAX_STEPS_WRITTEN_OUT = 200_000


class _Extent(NamedTuple):
    nesting: int
    in_a_word: int
    written_out: int


class SequenceLimits:
    """Lines come innermost first. Only the first that is too large is reported, as it makes all round it so."""

    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._extents: dict[tuple[Slot, ...], _Extent] = {}
        self._has_refused = False

    def checked(self, line: tuple[Slot, ...], position: Position) -> tuple[Slot, ...]:
        """The line, or an empty one in place of one that is too large."""
        steps = [self._of_step(step) for step in line]
        extent = self._extents[line] = _Extent(
            max((step.nesting for step in steps), default=0),
            sum(step.in_a_word for step in steps),
            sum(step.written_out for step in steps),
        )
        for found, limit, fault in (
            (extent.in_a_word, MAX_STEPS_IN_A_WORD, "a word of this line passes {:,} slots and sequences"),
            (extent.written_out, MAX_STEPS_WRITTEN_OUT, "written out, this line has {:,} slots and sequences"),
        ):
            if found > limit:
                self._refuse(f"{fault.format(found)}; the limit is {limit:,}", position)
                return ()
        return line if self.allows_nesting(extent.nesting, position) else ()

    def allows_nesting(self, depth: int, position: Position) -> bool:
        if depth > MAX_PACK_NESTING:
            self._refuse(f"sequences stand {depth} deep within each other; the limit is {MAX_PACK_NESTING}", position)
        return depth <= MAX_PACK_NESTING

    def _of_step(self, step: Slot) -> _Extent:
        lines = [self._extents.get(line, _Extent(0, 0, 0)) for line in step.lines]
        return _Extent(
            max((1 + line.nesting for line in lines), default=0),
            1 + max((line.in_a_word for line in lines), default=0),
            1 + sum(line.written_out for line in lines),
        )

    def _refuse(self, message: str, position: Position) -> None:
        if not self._has_refused:
            self._problems.add(message, position, "use fewer sequences within sequences, and each fewer times")
        self._has_refused = True
