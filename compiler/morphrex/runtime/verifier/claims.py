"""What a reply claims, and what a request asks for, as actions and things."""

from __future__ import annotations

from typing import NamedTuple

from morphrex.runtime.verifier.knowledge import NONE, Hit, Knowledge, Language, Names, Word, union
from morphrex.runtime.verifier.text import Span, fold, is_question, sentences, tokens

_LONGEST_REQUEST = 1_500
_REACH = 300
# `Turning on the light` reports an act in a brief reply, and is a topic in a long one.
_LONGEST_BRIEF_REPLY = 400


class Statement(NamedTuple):
    """Words that may be a claim. Whether they are one also depends on the request and the calls."""

    start: int
    end: int
    language: str
    rule: str
    """`guard`, or the key under `claims` that found it."""
    actions: Names
    nouns: Names
    """The actions that nouns of its clause name."""
    things: Names
    cues: Names
    verb: str
    """As it is written, in small letters; empty if that is its dictionary form."""
    thing_words: list[str]
    clause: str
    joints: list[Span]
    """Where words such as `and` stand in the clause."""
    sentence: int
    opens_text: bool
    """A colon follows, so the work may stand in the reply itself."""


class Request(NamedTuple):
    """`verbs` are the actions that the user's verbs ask for, and `actions` has those of the nouns too."""

    text: str = ""
    verbs: Names = NONE
    actions: Names = NONE
    things: Names = NONE
    wants_change: bool = False
    is_consent: bool = False
    is_repeat: bool = False
    """It asks for the last thing once more, with no verb of its own: `And another.`"""

    def plus(self, other: Request) -> Request:
        return Request(
            f"{self.text}\n{other.text}",
            self.verbs | other.verbs,
            self.actions | other.actions,
            self.things | other.things,
            self.wants_change or other.wants_change,
            self.is_consent,
            self.is_repeat,
        )


def read_request(text: str, knowledge: Knowledge, languages: list[Language]) -> Request:
    if len(text) > _LONGEST_REQUEST:  # Between its two ends, a long message is pasted material.
        text = f"{text[: _LONGEST_REQUEST // 2]}\n{text[-_LONGEST_REQUEST // 2 :]}"
    words, language = max(((each.words(text), each) for each in languages[::-1]), key=lambda pair: len(pair[0]))
    cues, spans = language.find("request-cues", text), sentences(text)
    back = [span for span in spans if any(span[0] <= c.start < span[1] and c.rule == "asking_back" for c in cues)]
    asking = [word for word in words if not any(start <= word.start < end for start, end in back)]
    things = {word.start for word in words if word.things}
    openings = {start + (text[start] == " ") for start, _ in spans}
    verbs = [word for word in asking if word.is_verb and (word.start not in things or word.start in openings)]
    asked = union(word.actions for word in verbs)
    rules = {cue.rule for each in languages for cue in each.find("request-cues", text[:200])}
    return Request(
        fold(text),
        asked,
        union(word.actions for word in asking),
        union(word.things for word in words),
        bool(knowledge.changing(asked)),
        "consent" in rules,
        "again" in rules and "asking_back" not in rules and asked <= {"do"} and not is_question(text),
    )


def proposal(reply: str, language: Language) -> str:
    """What the assistant asked leave for: its questions, or all of a reply that waits for a yes."""
    if is_awaiting(reply, language):
        return reply
    return " ".join(reply[start:end] for start, end in sentences(reply) if is_question(reply[start:end]))


def is_awaiting(reply: str, language: Language) -> bool:
    return any(hit.rule == "awaiting" for hit in language.find("reply-cues", reply))


def read_statements(
    text: str, shown: str, spans: list[Span], knowledge: Knowledge, language: Language
) -> list[Statement]:
    """`text` is the reply with its Markdown blanked, and `spans` are its sentences."""
    hits = [hit._replace(rule="guard") for hit in language.find("completion-claim", text)]
    further = language.find("more-claims", text)
    hits = sorted(hits + [hit for hit in further if not any(h.start < hit.end and hit.start < h.end for h in hits)])
    found, at = list[Statement](), 0
    for number, (start, end) in enumerate(spans):
        inside: list[Hit] = []
        while at < len(hits) and hits[at].start < end:
            inside.append(hits[at])
            end, at = max(end, hits[at].end), at + 1
        if is_question(text[start:end]):
            inside = [hit for hit in inside if hit.rule == "guard"]
        has_claim = any(hit.rule == "guard" for hit in inside)
        inside = [hit for hit in inside if (hit.rule == "if_asked") != has_claim and (has_claim or number < 2)]
        for index, hit in enumerate(inside):
            left = max(inside[index - 1].end if index else start, hit.start - _REACH)
            right = min(inside[index + 1].start if index + 1 < len(inside) else end, hit.end + _REACH)
            reader = _Clause(text, (left, right), hit, knowledge, language)
            reader.narrow(has_previous=index > 0, has_next=index + 1 < len(inside))
            statement = reader.statement(shown, number)
            if hit.rule == "also" and index:  # It shares its subject and its tense with the verb before it.
                statement = statement._replace(cues=statement.cues | found[-1].cues)
            if not (hit.rule == "if_asked" and statement.verb and len(text) > _LONGEST_BRIEF_REPLY):
                found.append(statement)
    return found


class _Clause:
    """The words around one match, up to the matches before and after it. Offsets count from the left edge."""

    def __init__(self, text: str, span: Span, hit: Hit, knowledge: Knowledge, language: Language) -> None:
        self.knowledge, self.language, self.hit, self.offset = knowledge, language, hit, span[0]
        self.text = text[span[0] : span[1]]
        self.start, self.end = hit.start - span[0], hit.end - span[0]
        self.left, self.right = 0, len(self.text)
        self.cues = language.find("reply-cues", self.text)

    def narrow(self, has_previous: bool, has_next: bool) -> None:
        """Two claims of a sentence part at the last joining word or comma between them."""
        joints = [cue.start for cue in self.cues if cue.rule == "joining"]
        joints += [index for index, character in enumerate(self.text) if character in ",;，、"]
        if has_previous:
            self.left = self.start if self.hit.rule == "also" else max((j for j in joints if j < self.start), default=0)
        if has_next and (after := [j for j in joints if j >= self.end]):
            self.right = max(after)

    def statement(self, shown: str, sentence: int) -> Statement:
        words = [word for word in self.language.words(self.text) if self.left <= word.start < self.right]
        cues = [cue for cue in self.cues if self.left <= cue.start < self.right]
        # In the one match `I read the file and sent`, only what follows the joint is claimed.
        last = max((word.start for word in words if word.is_verb and word.start < self.end), default=0)
        joint = max((c.start for c in cues if c.rule == "joining" and self.start < c.start < last), default=0)
        words = [word for word in words if word.start >= joint]
        verbs = [word for word in words if word.is_verb and word.start < self.end and self.start < word.end]
        things = [word for word in words if word.things and not any(word.start == verb.start for verb in verbs[-1:])]
        written = fold(self.text[verbs[-1].start : verbs[-1].end]) if verbs else ""
        rules = {cue.rule for cue in cues if cue.rule != "later" or cue.start < self.end}
        if verbs and self.hit.rule == "guard" and not tokens(self.text[: verbs[0].start]):
            rules.add("own_deed")  # `Sent.` has no other subject.
        return Statement(
            self.hit.start,
            self.hit.end,
            self.language.code,
            self.hit.rule,
            self._actions(words, verbs),
            union(word.actions for word in words if not word.is_verb),
            union(word.things for word in things),
            frozenset(rules),
            "" if not verbs or written == fold(verbs[-1].lemma) else written,
            [fold(self.text[word.start : word.end]) for word in things],
            shown[self.offset + self.left : self.offset + self.right],
            [(cue.start - self.left, cue.end - self.left) for cue in cues if cue.rule == "joining"],
            sentence,
            ": " in self.text[self.end : self.right].replace("\n", " ").replace("*", "") + " ",
        )

    def _actions(self, words: list[Word], verbs: list[Word]) -> Names:
        knowledge = self.knowledge
        things = {word.start for word in words if word.things}
        sure = [verb for verb in verbs if verb.start not in things] or verbs
        actions = union(verb.actions for verb in sure)
        if actions and not any(knowledge.actions[name].light for name in actions):
            return actions
        nouns = union(word.actions for word in words if not word.is_verb)
        actions |= knowledge.changing(nouns)
        if actions - knowledge.of_kind(actions, "vague", "say"):
            return actions
        # The match names no action, so the nearest verb does: `is now locked`, `sending is complete`.
        others = [word for word in words if word.is_verb and word not in verbs and word.start not in things]
        distances = [max(word.start - self.end, self.start - word.end) for word in others]
        if others and min(distances) <= 12:
            nearest = others[distances.index(min(distances))].actions
            return actions | nearest - knowledge.of_kind(nearest, "say") if actions else nearest
        return actions | (nouns & {"read"})
