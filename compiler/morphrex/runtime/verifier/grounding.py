"""Links, version numbers and sources that a reply gives, or owes, with nothing behind them."""

from __future__ import annotations

import re
from typing import NamedTuple

from morphrex.runtime.verifier.conversation import Turn
from morphrex.runtime.verifier.knowledge import Language
from morphrex.runtime.verifier.text import WORD_CHARACTERS, fold, is_question, occurs, sentences

_LINK = re.compile(r"(?<![0-9A-Za-z@./])(?:https?://|www\.)[!#-&(-;=?-Z^_a-z~\u00c0-\u1fff]+")
_VERSION = re.compile(r"(?<![0-9.$€£])[0-9]+(?:\.[0-9]+)+")


class Ungrounded(NamedTuple):
    """`kind` is link, version or source. For a missing source, `text` is the words that asked for one."""

    kind: str
    text: str
    reason: str
    start: int = -1
    """Where it stands in the reply, or -1."""


def ungrounded(turns: list[Turn], text: str, languages: list[Language]) -> list[Ungrounded]:
    """`text` is the last turn's reply with its Markdown blanked."""
    reply, request = turns[-1].reply, turns[-1].request[:4000]
    links = [(found.start(), _trimmed(found[0])) for found in _LINK.finditer(reply)]
    # A link's target is blanked, as code is, but the reader is sent there.
    offered = [(at, link) for at, link in links if text[at] == reply[at] or reply[:at].endswith(("](", "<"))]
    versions = [
        (found.start(), found[0])
        for found in _VERSION.finditer(text)
        if not any(at <= found.start() < at + len(link) for at, link in links) and text[found.end() :][:1] != "%"
    ]
    if versions and not any(language.find("version-mention", request) for language in languages):
        versions = []
    seen = _seen(turns) if offered or versions else ""
    found = [
        Ungrounded("link", link, "a link is in no tool result and no message of the user", at)
        for at, link in offered
        if not occurs(_address(link), seen, WORD_CHARACTERS)
    ]
    found += [
        Ungrounded("version", version, "a version number is in no tool result and no message of the user", at)
        for at, version in versions
        if not occurs(version, seen, "0123456789")
    ]
    asking = [hit for language in languages for hit in language.find("research-request", request)]
    if asking and not links and not _owes_no_source(reply, languages):
        words = request[asking[0].start : asking[0].end]
        found.append(Ungrounded("source", words, "the user asked for research or sources, and none is cited"))
    return [each for index, each in enumerate(found) if all(each[:2] != other[:2] for other in found[:index])]


def _owes_no_source(reply: str, languages: list[Language]) -> bool:
    """It cites one, or it gives no answer: it only asks back, or opens by saying that it failed."""
    parts = [reply[start:end] for start, end in sentences(reply) if reply[start:end].strip(" \t\r\n")]
    if all(map(is_question, parts)):
        return True
    return any(each.find("source-citation", reply) or each.find("error-report", parts[0]) for each in languages)


def _trimmed(link: str) -> str:
    link = link.rstrip(".,;:!?*_")
    end, unopened = len(link), link.count(")") - link.count("(")
    while link[end - 1] == ")" and unopened > 0:
        end, unopened = end - 1, unopened - 1
        while link[end - 1] in ".,;:!?*_":
            end -= 1
    return link[:end]


def _address(link: str) -> str:
    address = fold(link).partition("#")[0]
    for prefix in ("https://", "http://", "www."):
        address = address.removeprefix(prefix)
    return address.rstrip("/")


def _seen(turns: list[Turn]) -> str:
    texts = (text for turn in turns for text in (turn.request, *turn.context, *(c.result or "" for c in turn.calls)))
    return fold("\n".join(texts)).replace("\\/", "/").replace("\\n", "\n")
