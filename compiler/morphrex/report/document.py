"""Fills a template to make one HTML file, which shows users' text as text and fetches nothing."""

from __future__ import annotations

import base64
import hashlib
import re
from importlib import metadata
from pathlib import Path

import jinja2
from markupsafe import Markup

from morphrex.conformance.verdict import counted
from morphrex.report import marked

_FOLDER = Path(__file__).parent

# Control codes but for tabs and line feeds, marks that reorder text, and halves of characters.
_UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def fill(template: str, mark: str, styles: tuple[str, ...], scripts: tuple[str, ...], /, **values: object) -> str:
    """`mark` is the comment by which a command knows its own pages."""
    style, script = _joined("styles", styles, "css"), _joined("scripts", scripts, "js")
    page = _environment().get_template(template)
    return page.render(
        values,
        mark=Markup(mark),
        version=metadata.version("morphrex"),
        style=Markup(style),
        script=Markup(script),
        policy=f"default-src 'none'; img-src data:; style-src '{_hash(style)}'; script-src '{_hash(script)}'",
    )


def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_FOLDER / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=_visible,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"number": "{:,}".format, "counted": counted, "accounts": marked.accounts}
    environment.filters["right_to_left"] = marked.right_to_left
    return environment


def _visible(value: object) -> object:
    if isinstance(value, str) and not isinstance(value, Markup):
        return _UNSEEN.sub(lambda found: f"\\u{ord(found[0]):04x}", value)
    return value


def _joined(folder: str, names: tuple[str, ...], suffix: str) -> str:
    return "\n".join((_FOLDER / folder / f"{name}.{suffix}").read_text(encoding="utf-8") for name in names)


def _hash(text: str) -> str:
    """The page's policy lets the browser run only what has this hash, and fetch nothing."""
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
