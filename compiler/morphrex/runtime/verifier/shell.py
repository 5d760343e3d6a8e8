"""What a command line does, as far as its text shows. Nothing is run."""

from __future__ import annotations

from morphrex.runtime.verifier.knowledge import Knowledge, Names, union
from morphrex.runtime.verifier.text import fold, name_words

MAX_LENGTH = 20_000
_WRITES = ">"


def read_command(line: str, knowledge: Knowledge) -> tuple[Names, Names]:
    """The actions of all its commands, and the things that those which are no reads act on."""
    actions, things = set[str]({"run"} if len(line) > MAX_LENGTH else ()), set[str]()
    for words in _commands(line[:MAX_LENGTH]):
        if _WRITES in words:
            actions |= {"edit", "create", "save"}
            things.add("file")
        if not (words := _unwrapped(words, knowledge)):
            continue
        if " " in words[0]:  # This is the quoted script of `bash -c`.
            inner_actions, inner_things = read_command(words[0], knowledge)
            actions |= inner_actions
            things |= inner_things
            continue
        program = fold(words[0].rpartition("/")[2])
        done = _actions(program, words[1:], knowledge)
        actions |= done
        if done != {"read"} and program in knowledge.program_things:
            things.add(knowledge.program_things[program])
    return frozenset(actions - {"read"} or {"read"}), frozenset(things)


def _actions(program: str, arguments: list[str], knowledge: Knowledge) -> Names:
    plain = [
        word
        for before, word in zip(["", *arguments], arguments)
        if not word.startswith("-") and before not in knowledge.lists["options_with_value"]
    ]
    has_subcommands = program in knowledge.lists["with_subcommands"]
    fitting = [
        entry
        for entry in knowledge.commands.get(program, ())
        if all(word in arguments for word in entry[1:])
        and not (has_subcommands and len(entry) > 1 and plain[:1] != entry[1:2])
    ]
    if fitting:
        longest = max(map(len, fitting))
        return frozenset(entry[0] for entry in fitting if len(entry) == longest)
    if not has_subcommands:
        return frozenset({"run"})
    text = " ".join(word for each in plain[:2] for word in name_words(each))
    words = knowledge.language(knowledge.tool_language).words(text)
    verbs = [word.actions for word in words if word.is_verb and knowledge.changing(word.actions)]
    named = knowledge.changing(union(verbs))
    reads = any("read" in word.actions for word in words)
    return named or frozenset({"read" if reads else "run"})


def _unwrapped(words: list[str], knowledge: Knowledge) -> list[str]:
    """The command itself, without `sudo`, its options and the variables that are set for it."""
    wrappers, at = knowledge.lists["wrappers"], 0
    while at < len(words):
        word = words[at]
        if " ".join(words[at : at + 2]) in wrappers:
            at += len(words[at : at + 2])
        elif word in wrappers or word[0] in "-0123456789" or ("=" in word and " " not in word.partition("=")[0]):
            at += 1
        else:
            break
    return words[at:] if words[at : at + 1] != [_WRITES] else []


def _commands(line: str) -> list[list[str]]:
    """The words of each command. Output to a file is the word `>`, and a here-document's lines are left out."""
    commands: list[list[str]] = [[]]
    word, quote, ending, at = "", "", "", 0
    line += "\n"
    while at < len(line):
        character = line[at]
        at += 1
        if character == "\\" and quote != "'":
            word += line[at : at + 1].strip("\n")
            at += 1
        elif quote:
            quote, word = ("", word) if character == quote else (quote, word + character)
        elif character in "\"'":
            quote = character
        elif character == "#" and not word:
            at = line.index("\n", at)
        elif character in " \t\r\n;|&(){}`<>":
            words = commands[-1]
            if word and words[-1:] == ["<<"]:
                ending = word.lstrip("-")
                words.pop()
            elif word.startswith("/dev/") and words[-1:] == [_WRITES]:
                words.pop()
            elif word and word != "$":
                words.append(word)
            word = ""
            if character == ">" and line[at] not in "&>":
                words.append(_WRITES)
            elif character == "<" and line[at] == "<":
                words.append("<<")
                at += 1
            elif character not in " \t\r<>{}":
                commands.append([])
            if character == "\n" and ending:
                end = line.find(f"\n{ending}\n", at - 1)
                at, ending = len(line) if end < 0 else end + len(ending) + 2, ""
        else:
            word += character
    return commands
