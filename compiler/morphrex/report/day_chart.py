"""The geometry of the chart by day. Lengths are percentages of the plot, so it fits any width."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

STACK = ("unsupported", "unknown", "supported")
"""From the bottom up: the part on the baseline is the easiest to compare between days."""

_LONGEST_CALENDAR = 366
_MOST_LABELS = 7
_FEWEST_SLOTS = 7


class Bar(NamedTuple):
    verdict: str
    top: float
    height: float


class Column(NamedTuple):
    day: str
    counts: Counter[str]
    left: float
    width: float
    bars: list[Bar]
    is_labelled: bool


class DayChart(NamedTuple):
    columns: list[Column]
    top: int
    """The count at the top of the plot. It is even, so that the middle line has a whole number."""


def day_chart(by_day: Mapping[str, Counter[str]]) -> DayChart | None:
    if not by_day:
        return None
    days = _calendar(sorted(by_day))
    top = _round_top(max(sum(counts[verdict] for verdict in STACK) for counts in by_day.values()))
    slot, step = 100 / max(len(days), _FEWEST_SLOTS), math.ceil(len(days) / _MOST_LABELS)
    margin, columns = (100 - slot * len(days)) / 2, []
    for index, day in enumerate(days):
        counts, bars, level = by_day.get(day, Counter()), [], 100.0
        for verdict in filter(counts.__getitem__, STACK):
            height = 100 * counts[verdict] / top
            level -= height
            bars.append(Bar(verdict, round(level, 3), round(height, 3)))
        left, width = round(margin + (index + 0.15) * slot, 3), round(0.7 * slot, 3)
        columns.append(Column(day, counts, left, width, bars, index % step == (step - 1) // 2))
    return DayChart(columns, top)


def _calendar(days: list[str]) -> list[str]:
    """A day without turns keeps its place, unless the log spans so long that the bars would vanish."""
    first = date.fromisoformat(days[0])
    length = (date.fromisoformat(days[-1]) - first).days + 1
    return days if length > _LONGEST_CALENDAR else [(first + timedelta(n)).isoformat() for n in range(length)]


def _round_top(highest: int) -> int:
    unit: int = 2 * 10 ** max(len(str(highest // 2)) - 1, 0)
    return max(math.ceil(highest / unit), 1) * unit
