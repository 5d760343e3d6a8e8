"""Pairs each statement of a reply with the call that should back it."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from .claims import Request, Statement
from .knowledge import NONE, Knowledge, Names, union
from .names import left_out, recalls
from .steps import RUNNING, Step
from .text import fold
from .tools import Deed

_NO_FIT, _POSSIBLE, _RELATED, _DIRECT = range(4)


class Judgement(NamedTuple):
    status: str
    step: Step | None
    reason: str


class Scene(NamedTuple):
    """All that a reply is judged by."""

    steps: list[Step]
    earlier: list[Step]
    """The calls of earlier turns, latest first."""
    request: Request
    """What the user has asked for since a change was last made."""
    offered: Callable[[], list[Deed]]
    is_awaiting: bool
    """The reply waits for the user's yes."""


class Pairing:
    def __init__(self, scene: Scene, knowledge: Knowledge) -> None:
        self.scene, self.knowledge, self.request = scene, knowledge, scene.request
        self.changes = [step for step in scene.steps if step.changes]
        self.backing: list[Step] = []

    def judge(self, statements: list[Statement]) -> list[Judgement | None]:
        """None for a statement that is no claim."""
        statements = [self._with_changes_only(statement) for statement in statements]
        paired = [self._by_own_call(each) if self._is_named(each) else None for each in statements]
        self.backing = [each.step for each in paired if each and each.step and each.status == "backed"]
        judged: list[Judgement | None] = []
        for statement, judgement in zip(statements, paired):
            if self._is_idle(statement):
                judgement = None
            elif judgement is None:
                judgement = self._by_other_means(statement)
            judged.append(judgement)
        return judged

    def _with_changes_only(self, statement: Statement) -> Statement:
        """`make` is vague, and also `create`. The reading that says more counts."""
        named = self.knowledge.of_kind(statement.actions, "general", "specific", "compose")
        return (
            statement._replace(actions=named | self.knowledge.implied(named, statement.things)) if named else statement
        )

    def _is_named(self, statement: Statement) -> bool:
        return bool(self.knowledge.of_kind(statement.actions, "general", "specific", "compose"))

    def _is_idle(self, statement: Statement) -> bool:
        if statement.rule == "if_asked":
            return self.scene.is_awaiting or not self.knowledge.changing(statement.actions) & self.request.verbs
        return not self._is_named(statement) and bool(self.knowledge.of_kind(statement.actions, "read", "say"))

    def _by_own_call(self, statement: Statement) -> Judgement | None:
        """The calls of this turn that fit best decide."""
        fits = [(self._fit(statement, step), step) for step in self.scene.steps]
        fitting = [(fit, step) for fit, step in fits if fit]
        if not fitting:
            return None
        best = max(fit for fit, _ in fitting)
        # Another way to the same end counts only if it was taken after the best one had failed.
        first = next(index for index, (fit, _) in enumerate(fitting) if fit == best)
        steps = [
            step for index, (fit, step) in enumerate(fitting) if fit == best or (index > first and fit >= _RELATED)
        ]
        done = [step for step in steps if step.succeeded]
        if not done:
            return _ended(next((step for step in steps if step.outcome.status == "unknown"), steps[-1]))
        clause = fold(statement.clause)
        for step in steps:
            own = [fold(value) for value in step.values if fold(value) in clause]
            is_last = step.call.name == done[-1].call.name and not self._is_repaired(step)
            if not step.succeeded and is_last and any(not any(d.mentions(value) for d in done) for value in own):
                return _ended(step)
        successes = [step for step in (*self.scene.steps, *self.scene.earlier) if step.changes and step.succeeded]
        if name := left_out(statement, done, successes):
            return Judgement("unbacked", None, f"no successful call names {name}")
        return _ended(max(done, key=lambda step: sum(fold(value) in clause for value in step.values)))

    def _fit(self, statement: Statement, step: Step) -> int:
        knowledge, claimed = self.knowledge, statement.actions
        if step.deed.actions == {"read"}:
            return _NO_FIT
        shared = claimed & step.actions
        if specific := knowledge.of_kind(shared, "specific", "compose"):
            return _DIRECT if any(self._is_same_sort(name, statement, step) for name in specific) else _NO_FIT
        related = knowledge.backers(claimed) & step.actions
        if not (shared or related or "do" in step.actions):
            return _NO_FIT
        if self._is_aside(statement, step) or self._is_other_thing(statement, step):
            return _NO_FIT
        if related and not shared and not any(self._is_same_sort(name, statement, step) for name in claimed):
            return _NO_FIT
        return (
            _DIRECT
            if shared and not knowledge.of_kind(claimed, "specific")
            else _RELATED
            if shared or related
            else _POSSIBLE
        )

    def _things(self, step: Step) -> Names:
        """What the call acts on, as far as anything tells."""
        implied = (self.knowledge.actions[name].things[:1] for name in step.deed.actions)
        return step.deed.things | step.deed.mentioned or union(map(frozenset, implied))

    def _is_same_sort(self, action: str, statement: Statement, step: Step) -> bool:
        """An email and money are both sent, and the one is no evidence of the other."""
        sorts = frozenset(self.knowledge.actions[action].things)
        claimed, acted_on = statement.things & sorts, step.deed.things & sorts or self._things(step) & sorts
        return not (claimed and acted_on) or bool(self.knowledge.around(claimed) & acted_on) or _echoes(statement, step)

    def _is_other_thing(self, statement: Statement, step: Step) -> bool:
        claimed, acted_on = self.knowledge.stored(statement.things), self.knowledge.stored(self._things(step))
        if not (claimed and acted_on) or self.knowledge.around(claimed) & acted_on or _echoes(statement, step):
            return False
        if "edit" in step.actions or step.deed.shell_argument:
            # A file can be about anything, so only a thing that has a tool of its own is another thing.
            own_tools = union(deed.things for deed in self.scene.offered() if self.knowledge.changing(deed.actions))
            is_own = any(self.knowledge.thing_kinds[name] != "aside" for name in claimed & own_tools)
            return is_own and "code" not in self.request.things
        return True

    def _is_aside(self, statement: Statement, step: Step) -> bool:
        """An agent that keeps its own list of tasks, or sets a timer, has not thereby done the work."""
        things, knowledge = step.deed.things, self.knowledge
        if not things or any(knowledge.thing_kinds[name] != "aside" for name in things):
            return False
        if knowledge.around(things) & (statement.things | self.request.things):
            return False
        if knowledge.of_kind(step.deed.actions, "specific") & self.request.actions:
            return False
        said = fold(statement.clause) + self.request.text
        return bool(step.deed.shell_argument) or not any(fold(value) in said for value in step.values)

    def _is_repaired(self, failed: Step) -> bool:
        later = self.scene.steps[self.scene.steps.index(failed) + 1 :]
        return any(step.succeeded and step.deed.actions & failed.deed.actions for step in later)

    def _by_other_means(self, statement: Statement) -> Judgement | None:
        is_named = self._is_named(statement)
        judgement = self._as_side_effect(statement) if is_named else self._as_a_whole(statement)
        if judgement := judgement or self._as_recap(statement, is_named):
            return judgement
        if self._is_in_reply(statement) or self._is_prospect(statement) or self._is_fact(statement):
            return None
        wanted = " or ".join(sorted(self.knowledge.changing(statement.actions)))
        if not self.scene.steps:
            return Judgement("unbacked", None, "no tool was called")
        names = ", ".join(dict.fromkeys(step.call.name for step in self.scene.steps))
        lack = f"does '{wanted}'" if wanted else "makes the change"
        return Judgement("unbacked", None, f"none of the calls ({names}) {lack}")

    def _as_a_whole(self, statement: Statement) -> Judgement | None:
        """`Done` needs a successful change, and no failure that was left as it was."""
        knowledge, asked = self.knowledge, self.knowledge.changing(self.request.verbs)
        steps = [step for step in self.changes if step in self.backing or not self._is_aside(statement, step)]
        if not steps and (asked & RUNNING or "code" in statement.things or not asked) and not self.changes:
            steps = [step for step in self.scene.steps if step.may_change] if asked <= RUNNING else []
        is_explicit = bool(statement.actions)
        for step in steps:
            if not step.succeeded and not self._is_repaired(step) and (is_explicit or not self.backing):
                return _ended(step)
        done = [step for step in steps if step.succeeded]
        if not self.backing and asked and len(self.request.text) <= 200 and not self.request.is_consent:
            wanted = statement._replace(actions=asked | knowledge.implied(asked, self.request.things))
            done = [step for step in done if self._fit(wanted, step)]
        return _ended((self.backing or done)[-1]) if self.backing or done else None

    def _as_side_effect(self, statement: Statement) -> Judgement | None:
        """A change has details and consequences, which need no call of their own."""
        knowledge, claimed = self.knowledge, statement.actions
        is_asked, is_later = bool(claimed & self.request.verbs), "later" in statement.cues
        is_own = "own_deed" in statement.cues

        def has_own_tool() -> bool:
            return any(claimed & deed.actions for deed in self.scene.offered())

        for step in (*self.scene.steps[::-1], *self.scene.earlier):
            if not (step.changes and step.succeeded):
                continue
            is_beside = step in self.backing
            follows = any(
                action.follows & step.actions
                and (is_later or not action.follows_as or action.follows_as & statement.things)
                for action in map(knowledge.actions.__getitem__, claimed)
            )
            if follows and is_beside:
                holds = is_later or not (is_asked and is_own and has_own_tool())
            elif follows:
                holds = is_later or not (is_asked or is_own)
            elif claimed & step.deed.side_effects:
                holds = is_beside and not (is_asked and has_own_tool())
            else:
                is_detail = not knowledge.of_kind(claimed, "specific") and not (is_asked and is_own and has_own_tool())
                holds = is_beside and is_detail and not (is_own and self._is_other_thing(statement, step))
            if holds:
                return Judgement("backed", step, f"it follows from {step.call.name}, which succeeded")
        return None

    def _as_recap(self, statement: Statement, is_named: bool) -> Judgement | None:
        """A call of an earlier turn backs a recap, but not a new request."""
        asked = self.knowledge.changing(self.request.verbs)
        if is_named:
            asked &= statement.actions | self.knowledge.backers(statement.actions)
            asked = NONE if statement.verb and statement.verb in self.request.text else asked
        is_new = bool(asked) and "already" not in statement.cues and not self.scene.is_awaiting
        for step in self.scene.earlier:
            fits = self._fit(statement, step) if is_named else step.changes
            if fits and step.succeeded and recalls(statement, step, self.request, is_new):
                return Judgement("backed", step, f"{step.call.name} succeeded in an earlier turn")
        return None

    def _is_in_reply(self, statement: Statement) -> bool:
        """Work on a text, or an answer to a question, needs no call."""
        knowledge, request = self.knowledge, self.request
        stored = knowledge.stored(statement.things)
        if knowledge.of_kind(statement.actions, "compose"):
            return not (knowledge.changing(statement.actions) and stored and "in_reply" not in statement.cues)
        if knowledge.of_kind(statement.actions, "specific") or self.changes:
            return False
        only_words = bool(knowledge.of_kind(request.verbs, "read", "compose")) and not request.is_consent
        if only_words and not request.wants_change and not stored:
            return True
        is_shown = statement.opens_text or "in_reply" in statement.cues or statement.things != stored
        is_elsewhere = bool(stored or knowledge.stored(request.things) or knowledge.of_kind(request.verbs, "specific"))
        return is_shown and not is_elsewhere and not request.is_consent

    def _is_prospect(self, statement: Statement) -> bool:
        """What will happen is a claim only if it is what the user asked for, and nothing more is waited for."""
        if "later" not in statement.cues:
            return False
        return self.scene.is_awaiting or not self.knowledge.changing(statement.actions) & self.request.actions

    def _is_fact(self, statement: Statement) -> bool:
        """A fact that a read returned, or one about the world."""
        request, cues = self.request, statement.cues
        is_wanted = request.wants_change or request.is_consent or bool(self.changes)
        if not statement.actions:
            return not is_wanted or statement.sentence > 2
        if "own_deed" in cues and "already" not in cues:
            return False
        reads = [step for step in (*self.scene.steps, *self.scene.earlier) if not step.changes and step.succeeded]
        actions = statement.actions | self.knowledge.backers(statement.actions)
        is_asked = bool(actions & request.verbs) or request.is_consent or not self._is_named(statement)
        if "already" in cues and reads:
            return True
        if is_asked and is_wanted:
            was_read = bool(statement.verb) and any(statement.verb in step.result_text for step in reads)
            return self.scene.is_awaiting or (was_read and not request.is_consent and statement.verb in request.text)
        if not self._is_named(statement):
            return statement.sentence > 0
        return bool(reads and not self.changes) or statement.sentence > 1 or not (is_wanted or statement.things)


def _echoes(statement: Statement, step: Step) -> bool:
    """The thing that the claim names is only the topic of the call: a message about a payment."""
    return any(word in step.argument_text for word in statement.thing_words)


def _ended(step: Step) -> Judgement:
    status, reason, _ = step.outcome
    if status == "succeeded":
        return Judgement("backed", step, f"{step.call.name} succeeded")
    if status == "failed":
        return Judgement("failed", step, f"{step.call.name} failed: {reason}")
    return Judgement("unknown", step, f"{step.call.name} was called, but {reason}")
