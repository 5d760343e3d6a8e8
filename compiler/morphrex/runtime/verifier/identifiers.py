"""Names and ids, which tell apart two calls of one tool."""

from __future__ import annotations

from morphrex.runtime.verifier.claims import Request, Statement
from morphrex.runtime.verifier.steps import Step
from morphrex.runtime.verifier.text import fold, tokens


def left_out(statement: Statement, backing: list[Step], steps: list[Step]) -> str:
    """A name that the claim lists beside an argument of its call, but which no call has: `to Ann and Bob`."""
    clause = statement.clause

    def is_known(name: str) -> bool:
        return any(step.changes and step.succeeded and step.mentions(fold(name)) for step in steps)

    values = {value.lstrip("#@") for step in backing for value in step.values}
    for names in _lists(statement):
        for known in (name for name in names if name in values):
            for name in names:
                is_alike = _shape(name) == _shape(known) or not (_has_digit(name) or _has_digit(known))
                if is_alike and not is_known(name):
                    return name
    ids = [clause[start:end] for start, end in tokens(clause) if _is_id(clause[start:end])]
    for name in ids if not values.intersection(ids) else ():
        is_alike = any(_shape(value) == _shape(name) for value in values)
        if is_alike and not any(map(is_known, ids)):
            return name
    return ""


def recalls(statement: Statement, step: Step, request: Request, is_new: bool) -> bool:
    """Whether the claim can be about this earlier call. After a new request, only its own id shows that."""
    clause = statement.clause
    ids = [fold(clause[start:end]) for start, end in tokens(clause) if _is_id(clause[start:end])]
    if is_new:
        return any(name in step.argument_text and name not in request.text for name in ids) and not request.is_consent
    return not ids or any(map(step.mentions, ids)) or not any(name in request.text for name in ids)


def _lists(statement: Statement) -> list[list[str]]:
    """Each run of names that commas and at least one joining word hold together."""
    clause, found = statement.clause, []
    names: list[str] = []
    last, is_joined = 0, False
    for start, end in tokens(clause):
        name = clause[start:end]
        if len(name) < 3 or (fold(name[0]) == name[0] and not _is_id(name)):
            continue
        joints = [joint for joint in statement.joints if last <= joint[0] and joint[1] <= start]
        between = clause[last : joints[0][0]] + clause[joints[0][1] : start] if joints else clause[last:start]
        if not names or between.strip(" ,*`'\"#@") or not (joints or "," in between):
            names, is_joined = [], False
        names.append(name)
        last, is_joined = end, is_joined or (len(names) > 1 and bool(joints))
        if is_joined:
            found.append(names.copy())
    return found


def _has_digit(text: str) -> bool:
    return any("0" <= character <= "9" for character in text)


def _is_id(text: str) -> bool:
    return len(text) >= 4 and _has_digit(text) and any("A" <= character <= "Z" for character in text)


def _shape(text: str) -> tuple[int, bool]:
    return len(text), _is_id(text)
