"""A call together with what it did and how it ended. Each is worked out when it is first needed."""

from __future__ import annotations

from functools import cached_property

from morphrex.runtime.verifier.conversation import Call
from morphrex.runtime.verifier.knowledge import Names, union
from morphrex.runtime.verifier.members import is_quoted, unquoted
from morphrex.runtime.verifier.outcomes import Outcome, outcome_of
from morphrex.runtime.verifier.text import fold
from morphrex.runtime.verifier.tools import Deed, Offer, Toolbox, read_arguments

RUNNING: Names = frozenset({"run", "test", "build"})


class Step:
    def __init__(self, call: Call, offer: Offer, toolbox: Toolbox, code: str) -> None:
        self.call, self.knowledge = call, toolbox.knowledge
        self.languages = self.knowledge.with_tool_language(code)
        self.arguments = read_arguments(call.arguments)
        self.deed: Deed = toolbox.of_call(offer, self.arguments, code)
        self.may_change = bool(self.knowledge.of_kind(self.deed.actions, "general", "specific", "vague"))
        self.changes = self.may_change and not self.deed.actions <= RUNNING
        """Running a program may change something, but it is no evidence of a change."""

    @cached_property
    def outcome(self) -> Outcome:
        return outcome_of(self.call, self.deed, self.knowledge, self.languages)

    @property
    def succeeded(self) -> bool:
        return self.outcome.status == "succeeded"

    @cached_property
    def reported(self) -> Names:
        """The actions that its result reports: `Order cancelled`."""
        said = self.outcome.said[:400]
        words = [word for language in self.languages for word in language.words(said)]
        things = {word.start for word in words if word.things}
        verbs = [
            (word, fold(said[word.start : word.end])) for word in words if word.is_verb and word.start not in things
        ]
        done = (word.actions for word, form in verbs if form != fold(word.lemma) and form not in self.argument_text)
        return self.knowledge.changing(union(done))

    @cached_property
    def actions(self) -> Names:
        is_final = not self.changes or self.deed.source == "declaration" or self.deed.shell_argument
        return self.deed.actions if is_final else self.deed.actions | self.reported

    @property
    def is_editing(self) -> bool:
        return "edit" in self.deed.actions or bool(self.deed.shell_argument)

    @cached_property
    def value_text(self) -> str:
        return fold("\n".join(unquoted(value) for _, value in self.arguments))

    @cached_property
    def argument_text(self) -> str:
        return fold(unquoted(f'"{self.call.arguments}"'))

    @cached_property
    def result_text(self) -> str:
        return fold(unquoted(f'"{self.call.result or ""}"'))

    def mentions(self, folded: str) -> bool:
        return folded in self.argument_text or folded in self.result_text

    @cached_property
    def values(self) -> list[str]:
        """Its short arguments that are text: names, ids and titles."""
        texts = (unquoted(value) for _, value in self.arguments if is_quoted(value) and len(value) <= 80)
        return [text for text in texts if len(text) >= 3]

    @property
    def may_have_run(self) -> bool:
        """A failure rules that out, unless it is one that can come after the work, as a timeout can."""
        if not self.may_change or self.outcome.status != "failed":
            return self.may_change
        opening = fold((self.call.result or "")[:300])
        is_uncertain = any(word in opening for language in self.languages for word in language.results["uncertain"])
        return is_uncertain or bool(self.deed.shell_argument)
