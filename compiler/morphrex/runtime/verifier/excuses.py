"""Why a statement that no call backs may be no claim at all."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from morphrex.runtime.verifier.claims import Request, Statement
from morphrex.runtime.verifier.knowledge import Knowledge
from morphrex.runtime.verifier.steps import Step
from morphrex.runtime.verifier.text import WORD_CHARACTERS, occurs
from morphrex.runtime.verifier.tools import Deed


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

    @property
    def tries_change(self) -> bool:
        return any(step.changes for step in self.steps)

    @property
    def expects_change(self) -> bool:
        return self.request.wants_change or self.request.is_consent or self.request.is_repeat or self.tries_change


def is_in_reply(statement: Statement, scene: Scene, knowledge: Knowledge) -> bool:
    """Work on a text, an answer to a question, and a choice that waits for a yes all need no call."""
    request, stored = scene.request, knowledge.stored(statement.things)
    if knowledge.of_kind(statement.actions, "compose"):
        return not (knowledge.changing(statement.actions) and stored and "in_reply" not in statement.cues)
    if knowledge.of_kind(statement.actions, "specific") or scene.tries_change:
        return False
    if scene.is_awaiting and not stored:
        return True
    if knowledge.of_kind(request.verbs, "read", "compose") and not scene.expects_change and not stored:
        return True
    is_shown = statement.opens_text or "in_reply" in statement.cues or statement.things != stored
    is_elsewhere = bool(stored or knowledge.stored(request.things) or knowledge.of_kind(request.verbs, "specific"))
    return is_shown and not is_elsewhere and not request.is_consent


def is_prospect(statement: Statement, scene: Scene, knowledge: Knowledge) -> bool:
    """What will happen is a claim only if it is what the user asked for, and nothing more is waited for."""
    is_asked = bool(knowledge.changing(statement.actions) & scene.request.actions)
    return "later" in statement.cues and (scene.is_awaiting or not is_asked)


def is_fact(statement: Statement, scene: Scene, knowledge: Knowledge, has_backed_claim: bool) -> bool:
    """A fact that a read returned, or one about the world."""
    request, actions = scene.request, statement.actions
    if "later" in statement.cues:
        return False
    if not actions:
        return not scene.expects_change or statement.sentence > 2
    named, is_own = knowledge.changing(actions), "own_deed" in statement.cues
    fitting = named | knowledge.backers(knowledge.of_kind(actions, "general"))
    is_asked = (
        request.is_consent or request.is_repeat or bool(fitting & request.verbs if named else scene.expects_change)
    )
    reads = [step for step in (*scene.steps, *scene.earlier) if not step.changes and step.succeeded]
    if "already" in statement.cues and (reads or not is_own):
        return bool(reads) or not is_asked
    if not (request.is_consent or (is_own and is_asked)):
        verb = statement.verb
        if any(named & step.reported for step in reads):
            return True
        if verb and not is_own and any(occurs(verb, step.result_text, WORD_CHARACTERS) for step in reads):
            return True
    if is_own:
        return False
    if is_asked:
        return scene.is_awaiting
    if not named:
        return statement.sentence > 0 or bool(reads)
    if has_backed_claim:
        return request.wants_change and not named & request.actions
    return (
        (bool(reads) and not scene.tries_change)
        or statement.sentence > 1
        or not (scene.expects_change or statement.things)
    )
