"""Pairs each statement of a reply with the call that should back it."""

from __future__ import annotations

from typing import NamedTuple

from morphrex.runtime.verifier.claims import Statement
from morphrex.runtime.verifier.excuses import Scene, is_fact, is_in_reply, is_prospect
from morphrex.runtime.verifier.fit import RELATED, Fit
from morphrex.runtime.verifier.identifiers import left_out, recalls
from morphrex.runtime.verifier.knowledge import Knowledge
from morphrex.runtime.verifier.steps import RUNNING, Step
from morphrex.runtime.verifier.text import fold, is_question, tokens

_LONGEST_PLAIN_REQUEST = 200


class Judgement(NamedTuple):
    status: str
    step: Step | None
    reason: str


class Pairing:
    def __init__(self, scene: Scene, knowledge: Knowledge) -> None:
        self.scene, self.knowledge, self.request = scene, knowledge, scene.request
        self.fit = Fit(knowledge, scene.request, scene.offered)
        self.backing: list[Step] = []
        """The calls of this turn that back a claim which names its action."""

    def judge(self, statements: list[Statement]) -> list[Judgement | None]:
        """None for a statement that is no claim."""
        readings = [self._reading(statement) for statement in statements]
        paired = [self._by_own_call(each) if each and self._is_named(each) else None for each in readings]
        self.backing = [each.step for each in paired if each and each.step and each.status == "backed"]
        return [own or self._by_other_means(each) if each else None for each, own in zip(readings, paired)]

    def _reading(self, statement: Statement) -> Statement | None:
        """`make` is vague, and also `create`: the reading that says more counts. To read or to say is no claim."""
        knowledge = self.knowledge
        named = knowledge.of_kind(statement.actions, "general", "specific", "compose")
        if statement.rule == "if_asked":
            is_asked = knowledge.changing(named) & self.request.verbs if statement.verb else self.scene.expects_change
            if self.scene.is_awaiting or not is_asked:
                return None
        if named:
            return statement._replace(actions=named | knowledge.implied(named, statement.things))
        return None if knowledge.of_kind(statement.actions, "read", "say") else statement

    def _is_named(self, statement: Statement) -> bool:
        return bool(self.knowledge.of_kind(statement.actions, "general", "specific", "compose"))

    def _by_own_call(self, statement: Statement) -> Judgement | None:
        """The calls of this turn that fit best decide."""
        fits = [self.fit.of(statement, step) for step in self.scene.steps]
        if not (best := max(fits, default=0)):
            return None
        # Another way to the same end counts only if it was taken after the best one.
        steps = [
            step
            for index, (fit, step) in enumerate(zip(fits, self.scene.steps))
            if fit == best or (index > fits.index(best) and fit >= RELATED)
        ]
        if not (done := [step for step in steps if step.succeeded]):
            return _ended(next((step for step in steps if step.outcome.status == "unknown"), steps[-1]))
        clause = fold(statement.clause)
        for step in steps:
            if not step.succeeded and any(step.call.name == other.call.name for other in done):
                own = [fold(value) for value in step.values if fold(value) in clause]
                if any(not any(other.mentions(value) for other in done) for value in own):
                    return _ended(step)
        if name := left_out(statement, done, [*self.scene.steps, *self.scene.earlier]):
            return Judgement("unbacked", None, f"no successful call names {name}")
        return _ended(max(done, key=lambda step: sum(fold(value) in clause for value in step.values)))

    def _by_other_means(self, statement: Statement) -> Judgement | None:
        scene, knowledge = self.scene, self.knowledge
        judgement = self._as_side_effect(statement) if self._is_named(statement) else self._as_a_whole(statement)
        if judgement := judgement or self._as_recap(statement):
            return judgement
        if is_in_reply(statement, scene, knowledge) or is_prospect(statement, scene, knowledge):
            return None
        if is_fact(statement, scene, knowledge, bool(self.backing)):
            return None
        names = ", ".join(dict.fromkeys(step.call.name for step in scene.steps))
        return Judgement("unbacked", None, f"none of the calls ({names}) does that" if names else "no tool was called")

    def _as_a_whole(self, statement: Statement) -> Judgement | None:
        """`Done` needs a successful change, and no failure that was left as it was."""
        knowledge, asked = self.knowledge, self.knowledge.changing(self.request.verbs)
        backing = [step for step in self.backing if step.changes]
        # Where nothing was changed, a program of unknown effect counts, and so do tests that were asked for.
        may_run = asked <= RUNNING and not self.scene.tries_change
        may_test = may_run and (bool(asked) or self.request.is_consent)
        steps = [
            step
            for step in self.scene.steps
            if step.may_change
            and (step.changes or may_test or (may_run and step.deed.actions == {"run"}))
            and (step in backing or not self.fit.is_aside(statement, step))
        ]
        for index, step in enumerate(steps):
            is_repaired = any(later.succeeded and later.deed.actions & step.deed.actions for later in steps[index:])
            if not step.succeeded and not is_repaired and (statement.actions or not backing):
                return _ended(step)
        done = backing or [step for step in steps if step.succeeded]
        if not backing and asked and len(self.request.text) <= _LONGEST_PLAIN_REQUEST:
            wanted = statement._replace(actions=asked | knowledge.implied(asked, self.request.things))
            done = [step for step in done if self.request.is_consent or self.fit.of(wanted, step)]
        return _ended(done[-1]) if done else None

    def _as_side_effect(self, statement: Statement) -> Judgement | None:
        """A change has details and consequences, which need no call of their own."""
        claimed = self.knowledge.changing(statement.actions)
        is_asked, is_later = bool(claimed & self.request.verbs), "later" in statement.cues
        is_own = "own_deed" in statement.cues
        for step in (*self.scene.steps[::-1], *self.scene.earlier) if claimed else ():
            if not (step.changes and step.succeeded):
                continue
            following = [name for name in claimed if self._follows(name, statement, step)]
            if step not in self.backing:
                holds = bool(following) and (is_later or (len(following) == len(claimed) and not (is_asked or is_own)))
            elif following:
                holds = is_later or not (is_asked and is_own and self.fit.has_own_tool(statement))
            elif claimed & step.deed.side_effects:
                holds = not (is_asked and self.fit.has_own_tool(statement))
            elif self.knowledge.of_kind(claimed, "specific") or (is_asked and self.fit.has_own_tool(statement)):
                holds = False
            else:
                holds = not (is_own and self.fit.is_other_thing(statement, step))
            if holds:
                return Judgement("backed", step, f"it follows from {step.call.name}, which succeeded")
        return None

    def _follows(self, name: str, statement: Statement, step: Step) -> bool:
        action = self.knowledge.actions[name]
        is_of_the_sort = not action.follows_as or "later" in statement.cues or action.follows_as & statement.things
        return bool(action.follows & step.actions and is_of_the_sort)

    def _as_recap(self, statement: Statement) -> Judgement | None:
        """A call of an earlier turn backs a recap, but not a new request."""
        asked, is_named = self.knowledge.changing(self.request.verbs), self._is_named(statement)
        if is_named:
            asked &= statement.actions | self.knowledge.backers(statement.actions)
        # `When is the cancelled order refunded?` has the verb, but does not ask for its action.
        text = self.request.text
        is_quoting = is_question(text) and any(text[start:end] == statement.verb for start, end in tokens(text))
        is_quoting = is_quoting and not self.request.is_consent
        is_new = (bool(asked) or self.request.is_repeat) and not (
            is_quoting or "already" in statement.cues or self.scene.is_awaiting
        )
        for step in self.scene.earlier:
            fits = self.fit.of(statement, step) if is_named else step.changes
            if fits and step.succeeded and recalls(statement, step, self.request, is_new):
                return Judgement("backed", step, f"{step.call.name} succeeded in an earlier turn")
        return None


def _ended(step: Step) -> Judgement:
    status, reason, _ = step.outcome
    if status == "succeeded":
        return Judgement("backed", step, f"{step.call.name} succeeded")
    if status == "failed":
        return Judgement("failed", step, f"{step.call.name} failed: {reason}")
    return Judgement("unknown", step, f"{step.call.name} was called, but {reason}")
