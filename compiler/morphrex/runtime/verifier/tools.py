"""What a tool does: by its declaration, else by MCP's annotations, else by its name, description and arguments."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from morphrex.runtime.verifier.conversation import ConversationError, as_mapping, text_field
from morphrex.runtime.verifier.knowledge import NONE, Knowledge, Language, Names, Word, union
from morphrex.runtime.verifier.members import TooDeepError, is_quoted, members, unquoted
from morphrex.runtime.verifier.shell import read_command
from morphrex.runtime.verifier.text import first_sentence, key_of, name_words

_READ: Names = frozenset({"read"})
_ANYTHING: Names = frozenset({"do"})
_MOST_TOOLS = 2_000


class Tool(NamedTuple):
    """A declaration of what a tool does, which is final. Actions and things have the names of meanings.yaml.

    Several are given as a tuple, or as text with blanks between them: Tool("set_timer", "create start", "timer").
    """

    name: str
    does: str | tuple[str, ...] = ()
    """`read` for a tool that changes nothing, and `do` for one that may do anything."""
    things: str | tuple[str, ...] = ()
    side_effects: str | tuple[str, ...] = ()
    """These back a claim only beside a claim of what the tool `does`."""
    shell_argument: str = ""
    """The argument that holds a command line, by which each call is judged."""
    action_argument: str = ""
    """The argument whose value names the action of each call."""


class Offer(NamedTuple):
    """A tool as the model was told of it."""

    name: str
    description: str = ""
    is_read_only: bool | None = None


class Deed(NamedTuple):
    """What one call does, if it succeeds."""

    actions: Names
    things: Names = NONE
    mentioned: Names = NONE
    """Further things, from the tool's description and the names of its arguments."""
    side_effects: Names = NONE
    shell_argument: str = ""
    action_argument: str = ""
    source: str = "name"
    """Where this was learnt: declaration, annotation, name, description, arguments, or nothing."""


def names_in(names: str | Iterable[str]) -> list[str]:
    return names.split() if isinstance(names, str) else list(names)


def read_offers(tools: Iterable[object]) -> dict[str, Offer]:
    """Reads the list of tools of OpenAI, Anthropic or MCP."""
    if isinstance(tools, (str, bytes, Mapping)) or not isinstance(tools, Iterable):
        raise ConversationError("the tools are not a list")
    offers = {}
    for tool in tools:
        outer = as_mapping({"name": tool} if isinstance(tool, str) else tool, "a tool")
        item = as_mapping(outer.get("function") or outer.get("custom") or outer, "a tool's function")
        if not (name := text_field(item, "name", "type")):
            raise ConversationError("a tool has no name")
        hints = as_mapping(item.get("annotations") or {}, "a tool's annotations")
        hint = False if hints.get("destructiveHint") is True else None
        is_read_only = hints["readOnlyHint"] if isinstance(hints.get("readOnlyHint"), bool) else hint
        offers[name] = Offer(name, text_field(item, "description"), is_read_only)
    return offers


def read_arguments(text: str) -> list[tuple[str, str]]:
    """The name and unread value of each. A tool that takes free text has the one argument `command`."""
    try:
        found = members(text)
    except TooDeepError:
        return []
    return [("command", text)] if found is None else found


class Toolbox:
    """Works out the deeds of calls, and remembers what it made of each tool."""

    def __init__(self, knowledge: Knowledge, declared: Iterable[Tool]) -> None:
        self.knowledge = knowledge
        self.declared = {tool.name: self._declared(tool) for tool in declared}
        self._inferred: dict[tuple[Offer, str], Deed] = {}

    def _declared(self, tool: Tool) -> Deed:
        does, things, side_effects = (frozenset(names_in(n)) for n in (tool.does, tool.things, tool.side_effects))
        for names, known in ((does | side_effects, self.knowledge.actions), (things, self.knowledge.thing_kinds)):
            if unknown := sorted(names - set(known)):
                raise ConversationError(f"{tool.name}: unknown '{unknown[0]}'; choose from: {', '.join(sorted(known))}")
        if not (does or tool.shell_argument or tool.action_argument):
            raise ConversationError(f"{tool.name}: say what it does")
        does |= self.knowledge.implied(does, things)
        return Deed(does, things, NONE, side_effects, tool.shell_argument, tool.action_argument, "declaration")

    def of_tool(self, offer: Offer, code: str) -> Deed:
        """What is known of a tool before any call of it."""
        if offer.name in self.declared:
            return self.declared[offer.name]
        if (deed := self._inferred.get((offer, code))) is None:
            if len(self._inferred) > _MOST_TOOLS:
                self._inferred.clear()
            deed = self._inferred[offer, code] = self._infer(offer, self.knowledge.with_tool_language(code))
        return deed

    def of_call(self, offer: Offer, arguments: list[tuple[str, str]], code: str) -> Deed:
        deed, knowledge = self.of_arguments(offer, arguments, code), self.knowledge
        languages = knowledge.with_tool_language(code)
        for key, value in arguments:
            if key and key == deed.shell_argument:
                actions, things = read_command(_command_line(value), knowledge)
                return deed._replace(actions=actions, things=things, mentioned=NONE, side_effects=NONE)
            if key and key == deed.action_argument:
                actions, things = self._named(unquoted(value)[:80], languages)
                things |= deed.things
                if actions:
                    actions |= knowledge.implied(actions, things or deed.mentioned)
                    return deed._replace(actions=actions, things=things)
        return deed if deed.actions else deed._replace(actions=_ANYTHING)

    def of_arguments(self, offer: Offer, arguments: list[tuple[str, str]], code: str) -> Deed:
        """What is known of a tool once the names of its arguments are."""
        deed, languages = self.of_tool(offer, code), self.knowledge.with_tool_language(code)
        if deed.source == "declaration" or offer.is_read_only:
            return deed
        lists, keys = self.knowledge.lists, [key for key, _ in arguments[:40]]
        if deed.actions == _READ and deed.source == "name" and "sql" not in name_words(offer.name):
            return deed
        if not set(lists["shell_words"]).isdisjoint(name_words(offer.name)):
            for key in keys:
                if key_of(key) in lists["shell_arguments"]:
                    return deed._replace(shell_argument=key, source="arguments")
        text = ", ".join(" ".join(name_words(key)) for key in keys)
        mentioned = deed.mentioned | union(word.things for each in languages for word in each.words(text))
        implied = self.knowledge.implied(deed.actions, deed.things or mentioned)
        chosen = next((k for k, v in arguments if key_of(k) in lists["action_arguments"] and is_quoted(v)), "")
        # In `book_visit(service="cleaning")` the name has already said what happens.
        is_open = not self.knowledge.of_kind(deed.actions - {"run", "call"}, "specific")
        return deed._replace(
            actions=deed.actions | implied, mentioned=mentioned, action_argument=chosen if is_open else ""
        )

    def _infer(self, offer: Offer, languages: list[Language]) -> Deed:
        knowledge = self.knowledge
        if offer.is_read_only:
            return Deed(_READ, source="annotation")
        actions, things = self._named(offer.name.rpartition("__")[2][:200], languages)
        description = offer.description[:400]
        opening = first_sentence(description, 200)
        readings = [language.words(opening) for language in languages]
        # The description is in the language that knows more of its words.
        best = max(range(len(languages)), key=lambda index: len(readings[index]))
        described = self._head(readings[best], opening, languages[best])
        mentioned = union(word.things for word in readings[best])
        side_effects = union(word.actions for word in languages[best].words(description) if word.is_verb)
        source = "name"
        if knowledge.changing(actions):
            if actions <= {"run", "call"} and described == _READ and not things:
                actions, source = _READ, "description"
            actions |= knowledge.changing(described) if source == "name" else NONE
        elif "read" not in actions and (knowledge.changing(described) or (described and actions <= _ANYTHING)):
            actions, source = knowledge.of_kind(actions, "compose") | described, "description"
        if not actions:
            actions, source = _ANYTHING, "nothing"
        if knowledge.changing(actions):
            actions = actions - knowledge.of_kind(actions, "read", "say", "vague")
        elif offer.is_read_only is False:
            actions, source = _ANYTHING, "annotation"
        elif "read" not in actions and knowledge.stored(things):
            actions = knowledge.of_kind(actions, "compose") | _ANYTHING
        elif knowledge.of_kind(actions, "read", "say"):
            actions = _READ
        actions |= knowledge.implied(actions, things or mentioned)
        return Deed(actions, things, mentioned, knowledge.changing(side_effects), source=source)

    def _named(self, name: str, languages: list[Language]) -> tuple[Names, Names]:
        """The actions and things of a name, which is in the first language that finds a verb in it."""
        text = " ".join(name_words(name))
        readings = [(language.words(text), language) for language in languages]
        things = union(word.things for words, _ in readings for word in words)
        readings.sort(key=lambda reading: not _sure_verbs(reading[0]))
        heads = (self._head(words, text, language) for words, language in readings)
        return next(filter(None, heads), NONE), things

    def _head(self, words: list[Word], text: str, language: Language) -> Names:
        """The actions of the main verb, and of any verb that is joined to it."""
        verbs, nouns = _sure_verbs(words), union(word.actions for word in words if not word.is_verb)
        if not verbs:
            return _READ if "read" in nouns else next((word.actions for word in words if word.actions), NONE)
        if len(verbs) > 1 and verbs[0].start and verbs[1].start == verbs[0].end + 1:
            is_noun = any(word.start == verbs[1].start and not word.is_verb for word in words)
            if self.knowledge.of_kind(verbs[1].actions, "general") and not is_noun:
                verbs = verbs[1:]  # In `home_list_add_item` the first is no verb.
        joints = {hit.end + 1 for hit in language.find("reply-cues", text) if hit.rule == "joining"}
        actions = verbs[0].actions | union(verb.actions for verb in verbs if verb.start in joints)
        is_light = any(self.knowledge.actions[name].light for name in verbs[0].actions - {"update"})
        return actions | self.knowledge.changing(nouns) if is_light else actions


def _sure_verbs(words: list[Word]) -> list[Word]:
    """The verbs that are not also the name of a thing, as `order` and `email` are."""
    things = [word for word in words if word.things]
    return [word for word in words if word.is_verb and not any(t.start <= word.start < t.end for t in things)]


def _command_line(value: str) -> str:
    """A list holds either one command's words or several commands."""
    parts = [unquoted(part) for _, part in read_arguments(value)] if value.startswith("[") else [unquoted(value)]
    if any(" " in part for part in parts[:1]):
        return "\n".join(parts)
    return " ".join(parts)
