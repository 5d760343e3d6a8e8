"""How well a call fits a statement, by action and by thing."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property

from morphrex.runtime.verifier.claims import Request, Statement
from morphrex.runtime.verifier.knowledge import Knowledge, Names, union
from morphrex.runtime.verifier.steps import Step
from morphrex.runtime.verifier.text import fold
from morphrex.runtime.verifier.tools import Deed

NO_FIT, POSSIBLE, RELATED, DIRECT = range(4)


class Fit:
    """`offered` gives the deeds of the tools that the model could have called."""

    def __init__(self, knowledge: Knowledge, request: Request, offered: Callable[[], list[Deed]]) -> None:
        self.knowledge, self.request, self._offered = knowledge, request, offered

    @cached_property
    def offered(self) -> list[Deed]:
        return [deed for deed in self._offered() if self.knowledge.changing(deed.actions)]

    def of(self, statement: Statement, step: Step) -> int:
        knowledge, claimed = self.knowledge, statement.actions
        # In `the refund was requested` the verb only carries the noun's action.
        has_noun = bool(knowledge.of_kind(claimed & statement.nouns, "specific"))
        specifics = knowledge.of_kind(claimed - statement.nouns, "specific")
        carriers = frozenset(name for name in specifics if has_noun and knowledge.actions[name].light)
        shared = (claimed - carriers) & step.actions
        if specific := knowledge.of_kind(shared, "specific", "compose"):
            return DIRECT if any(self._is_same_sort(name, statement, step) for name in specific) else NO_FIT
        related = (knowledge.backers(claimed) | carriers) & step.actions
        if not (shared or related or "do" in step.actions):
            return NO_FIT
        if self.is_aside(statement, step) or self.is_other_thing(statement, step):
            return NO_FIT
        if shared:
            return DIRECT
        if not any(self._is_same_sort(name, statement, step) for name in claimed):
            return NO_FIT
        # A tool that updates a thing can do most things to it, whatever other tools there are.
        is_general = step.is_editing or ("update" in step.actions and statement.things & step.deed.things)
        if not is_general and self._has_better_tool(statement, step, or_by_action=True):
            return NO_FIT
        return RELATED if related else POSSIBLE

    def has_own_tool(self, statement: Statement) -> bool:
        return any(statement.actions & deed.actions for deed in self.offered)

    def _has_better_tool(self, statement: Statement, step: Step, or_by_action: bool) -> bool:
        """Whether there is a tool for just what is claimed, which this call is not."""
        for deed in self.offered:
            shared = statement.actions & deed.actions
            if shared and statement.things & deed.things and not statement.things & step.deed.things:
                return True
            for name in self.knowledge.of_kind(shared, "specific") if or_by_action else ():
                action = self.knowledge.actions[name]
                if not action.light and (not action.things or statement.things & deed.things):
                    return True
        return False

    def _things(self, step: Step) -> Names:
        """What the call acts on, as far as anything tells."""
        implied = (self.knowledge.actions[name].things[:1] for name in step.deed.actions)
        return step.deed.things | step.deed.mentioned or union(map(frozenset, implied))

    def _is_same_sort(self, action: str, statement: Statement, step: Step) -> bool:
        """An email and money are both sent, and the one is no evidence of the other."""
        sorts = frozenset(self.knowledge.actions[action].things)
        if not sorts:
            is_other = self.is_other_thing(statement, step)
            return not (is_other and (self._has_asides_only(step) or self._has_better_tool(statement, step, False)))
        names_argument = any(fold(value) in fold(statement.clause) for value in step.values)
        if (
            step.deed.things
            and not (names_argument or step.is_editing)
            and self._has_better_tool(statement, step, False)
        ):
            return False
        claimed, acted_on = statement.things & sorts, step.deed.things & sorts or self._things(step) & sorts
        return not (claimed and acted_on) or bool(self.knowledge.around(claimed) & acted_on) or _echoes(statement, step)

    def is_other_thing(self, statement: Statement, step: Step) -> bool:
        claimed, acted_on = self.knowledge.stored(statement.things), self.knowledge.stored(self._things(step))
        if not (claimed and acted_on) or self.knowledge.around(claimed) & acted_on or _echoes(statement, step):
            return False
        if not step.is_editing:
            return True
        # A file can be about anything, so only a thing that has a tool of its own is another thing.
        own = claimed & union(deed.things for deed in self.offered)
        return any(self.knowledge.thing_kinds[name] != "aside" for name in own) and "code" not in self.request.things

    def _has_asides_only(self, step: Step) -> bool:
        return bool(step.deed.things) and all(self.knowledge.thing_kinds[name] == "aside" for name in step.deed.things)

    def is_aside(self, statement: Statement, step: Step) -> bool:
        """An agent that keeps its own list of tasks, or sets a timer, has not thereby done the work."""
        knowledge, request = self.knowledge, self.request
        if not self._has_asides_only(step) or knowledge.of_kind(step.deed.actions, "specific") & request.actions:
            return False
        if step.deed.shell_argument:
            return not step.deed.things & (statement.things if statement.nouns or statement.verb else request.things)
        if knowledge.around(step.deed.things) & (statement.things | request.things):
            return False
        said = fold(statement.clause) + request.text
        return not any(fold(value) in said for value in step.values)


def _echoes(statement: Statement, step: Step) -> bool:
    """The thing that the claim names is only the topic of the call: a message about a payment."""
    return any(word in step.value_text for word in statement.thing_words)
