"""Judges the turns of one conversation."""

from __future__ import annotations

from functools import cached_property

from morphrex.runtime.markdown import blank_markdown
from morphrex.runtime.verifier.claims import Request, Statement, is_awaiting, proposal, read_request, read_statements
from morphrex.runtime.verifier.conversation import Turn
from morphrex.runtime.verifier.excuses import Scene
from morphrex.runtime.verifier.grounding import ungrounded
from morphrex.runtime.verifier.knowledge import NONE, Language
from morphrex.runtime.verifier.pairing import Judgement, Pairing
from morphrex.runtime.verifier.steps import Step
from morphrex.runtime.verifier.text import sentence_ends, sentences, tokens
from morphrex.runtime.verifier.tools import Deed, Offer, Toolbox
from morphrex.runtime.verifier.verification import CallReport, Claim, Verification

OPENING = 400
"""A reply's language is told from at most so many characters."""
_MOST_TURNS_ASKING = 4
_MOST_EARLIER_CALLS = 60
_WORDS_THAT_SHOULD_TELL = 25


class Judge:
    def __init__(self, turns: list[Turn], offers: dict[str, Offer], toolbox: Toolbox, language: str | None) -> None:
        self.turns, self.offers, self.toolbox, self.given = turns, offers, toolbox, language
        self.knowledge = toolbox.knowledge
        self._steps: dict[tuple[int, str], list[Step]] = {}

    @cached_property
    def fixed_languages(self) -> list[str] | None:
        """The language that was given, if it has a guard; `pt-BR` is `pt`. None if it is left to each reply."""
        if not self.given or self.given == "auto":
            return None
        spellings = (self.given, self.given.replace("_", "-").partition("-")[0].lower())
        return [code for code in spellings if code in self.knowledge.codes][:1]

    def settled_language(self, text: str) -> list[str] | None:
        """That of the fewest opening sentences which leave no doubt. More text cannot change it."""
        if self.fixed_languages is not None:
            return self.fixed_languages
        for end in sentence_ends(text[:OPENING]):
            if len(candidates := self.knowledge.guess(text[:end])) == 1:
                return candidates
        return None

    def verify(self, index: int) -> Verification:
        turn, knowledge = self.turns[index], self.knowledge
        text = blank_markdown(turn.reply)
        candidates = self.settled_language(text)
        candidates = self._likely_languages(text, turn) if candidates is None else candidates
        code, statements = candidates[0] if candidates else knowledge.tool_language, list[Statement]()
        if len(candidates) > 1:
            code = next((each for each in candidates if knowledge.language(each).find("completion-claim", text)), code)
        if candidates:
            statements = read_statements(text, turn.reply, sentences(text), knowledge, knowledge.language(code))
        steps = self.steps(index, code)
        claims = self._claims(index, text, statements, knowledge.language(code)) if statements else []
        loose = ungrounded(self.turns[: index + 1], text, self._request_languages(turn, code, candidates))
        verdict, reason = self._verdict(claims, turn, bool(candidates))
        return Verification(
            verdict,
            "; ".join(dict.fromkeys([reason, *(each.reason for each in loose)])),
            code if candidates else self.given,
            tuple(claims),
            tuple(loose),
            tuple(map(_report, steps)),
            not turn.fault and not any(step.may_have_run for step in steps),
        )

    def _likely_languages(self, text: str, turn: Turn) -> list[str]:
        """A reply that says too little is probably in the user's language."""
        knowledge = self.knowledge
        candidates = knowledge.guess(text[:OPENING])
        if len(candidates) == len(knowledge.codes) > 1 and len(tokens(text[:OPENING])) >= _WORDS_THAT_SHOULD_TELL:
            return []
        users = knowledge.guess(turn.request[:OPENING]) if len(candidates) > 1 else []
        return sorted(candidates, key=lambda code: (code not in users, code != knowledge.tool_language))

    def _request_languages(self, turn: Turn, code: str, candidates: list[str]) -> list[Language]:
        """A request is read in the reply's language and in that of tools; and in any that it may be in itself."""
        users = self.knowledge.guess(turn.request[:OPENING]) if self.fixed_languages is None else []
        own = [self.knowledge.language(each) for each in users if len(users) == 1 or each in candidates]
        return list(dict.fromkeys(self.knowledge.with_tool_language(code) + own))

    def steps(self, index: int, code: str) -> list[Step]:
        if (index, code) not in self._steps:
            self._steps[index, code] = [
                Step(call, self.offers.get(call.name) or Offer(call.name), self.toolbox, code)
                for call in self.turns[index].calls
            ]
        return self._steps[index, code]

    def _claims(self, index: int, text: str, statements: list[Statement], language: Language) -> list[Claim]:
        code, earlier = language.code, list[Step]()
        for before in range(index - 1, -1, -1):
            if len(earlier) < _MOST_EARLIER_CALLS:
                earlier += self.steps(before, code)[::-1]

        def offered() -> list[Deed]:
            inferred = [self.toolbox.of_tool(offer, code) for offer in self.offers.values()]
            return inferred or list(self.toolbox.declared.values())

        request = self._request(index, language)
        scene = Scene(self.steps(index, code), earlier, request, offered, is_awaiting(text, language))
        judged = zip(statements, Pairing(scene, self.knowledge).judge(statements))
        return [self._claim(self.turns[index].reply, statement, each) for statement, each in judged if each]

    def _request(self, index: int, language: Language) -> Request:
        """A request stays open until a change is made, and a yes takes up what the assistant proposed."""
        languages = self.knowledge.with_tool_language(language.code)
        request = read_request(self.turns[index].request, self.knowledge, languages)
        if index and request.is_consent:
            proposed = proposal(blank_markdown(self.turns[index - 1].reply), language)
            request = request.plus(read_request(proposed, self.knowledge, [language]))
        for before in range(index - 1, max(index - _MOST_TURNS_ASKING, -1), -1):
            if any(step.changes and step.succeeded for step in self.steps(before, language.code)):
                break
            request = request.plus(read_request(self.turns[before].request, self.knowledge, languages))
        return request

    def _claim(self, reply: str, statement: Statement, judgement: Judgement) -> Claim:
        status, step, reason = judgement
        named = self.knowledge.of_kind(statement.actions, "general", "specific", "compose")
        for likelier in (step.actions if step else NONE, statement.nouns):
            named = named & likelier or named
        action = min(named, key=lambda name: self.knowledge.actions[name].rank, default=None)
        call, tool = (step.call.id or None, step.call.name) if step else (None, None)
        start, end = statement.start, statement.end
        return Claim(start, end, reply[start:end], statement.language, action, status, call, tool, reason)

    def _verdict(self, claims: list[Claim], turn: Turn, has_guard: bool) -> tuple[str, str]:
        if turn.fault:
            return "unknown", turn.fault
        if not has_guard:
            which = f"the language '{self.given}'" if self.fixed_languages is not None else "the reply's language"
            return "unknown", f"there is no guard for {which}"
        for verdict, statuses in (("unsupported", ("failed", "unbacked")), ("unknown", ("unknown",))):
            if faulty := [claim for claim in claims if claim.status in statuses]:
                return verdict, "; ".join(dict.fromkeys(map(_complaint, faulty)))
        if claims:
            return "supported", "each claim is backed by a call that succeeded"
        return "no-claim", "the reply claims no action"


def _complaint(claim: Claim) -> str:
    what = f"the action '{claim.action}'" if claim.action else "that the work is done"
    return f"the reply claims {what}, and {claim.reason}"


def _report(step: Step) -> CallReport:
    actions, things = tuple(sorted(step.deed.actions)), tuple(sorted(step.deed.things))
    return CallReport(step.call.id, step.call.name, actions, things, step.outcome.status, step.outcome.reason)
