"""Guard names, which can be any file name, as ASCII identifiers."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Sequence

NamingStyle = Callable[[Sequence[str]], str]

_LATIN_LETTER = re.compile(r"LATIN (SMALL|CAPITAL) (?:LETTER|LIGATURE) (?:\w+ )*?([A-Z]{1,2})(?: WITH .*)?")


def camel_case(words: Sequence[str]) -> str:
    return words[0].lower() + "".join(word.capitalize() for word in words[1:])


def constant_case(words: Sequence[str]) -> str:
    return "_".join(words).upper()


def identifiers(names: Sequence[str], style: NamingStyle, reserved: Collection[str]) -> dict[str, str]:
    """A different identifier for each name.

    Names that would share one all get a suffix from their hash. So a new guard can break an app's build, but never
    silently takes over the identifier of another.
    """
    words = {name: _words(name) for name in names}
    for own in words.values():
        if style(own) in reserved:
            own.append("guard")
    uses = Counter(map(style, words.values()))
    return {name: style(own) + (_suffix(name) if uses[style(own)] > 1 else "") for name, own in words.items()}


def _words(name: str) -> list[str]:
    plain = "".join(map(_ascii_spelling, unicodedata.normalize("NFKD", name)))
    words: list[str] = re.findall("[A-Za-z0-9]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", plain))
    return words if words and words[0][0].isalpha() else ["guard", *words]


def _ascii_spelling(character: str) -> str:
    if character.isascii():
        return character
    if unicodedata.combining(character):
        return ""
    if latin := _LATIN_LETTER.fullmatch(unicodedata.name(character, "")):
        return latin[2].lower() if latin[1] == "SMALL" else latin[2]
    return f"u{ord(character):04x}" if character.isalnum() else " "


def _suffix(name: str) -> str:
    return f"_{int(hashlib.sha256(ascii(name).encode()).hexdigest(), 16) % 10**8:08}"
