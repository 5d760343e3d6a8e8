import json

import pytest
from playwright.sync_api import sync_playwright

from morphrex.compiled.loading import compile_patterns
from morphrex.engines.engine import Engine, EngineError, Query
from morphrex.engines.registry import ENGINES
from morphrex.files import write_atomically
from morphrex.report.page import render
from morphrex.report.run import run_report
from morphrex.spec.workspace import Workspace

DONE = """\
language: en
about: Something <b>was</b> done.
terms:
  sent: {verb: [send, save], with: VerbForm=Part Tense=Past}
match:
  - was <sent>
  - <clause-start> done
unless:
  asked: {later_in_clause: "?", because: A question claims nothing.}
  supposed: {earlier_in_clause: if, because: It is only a <i>condition</i>.}
true_positives: |
  The mail [[was sent]].
  [[Done]].
false_positives: |
  It was sent?
  If it was sent, wait.
known_misses: |
  It [[went out]].
known_false_alarms: |
  Napoleon was sent to Elba.
"""
FERTIG = "language: de\nabout: Fertig.\nmatch: [fertig]\ntrue_positives: '[[Fertig]].'\nfalse_positives: Unfertig.\n"
TEXTS = [
    "🎉🎉 The café bill was sent to Zoë.",
    "Nothing here.",
    "Done. Your draft was saved at noon.",
    "Ask if it was sent?",
    "So it was saved?",
]


class Absent(Engine):
    name = "absent"

    def start(self, queries, timeout):
        raise EngineError("it is not installed", "install it")


class Odd(Engine):
    """Runs another regex than the pattern's."""

    name = "odd"
    takes_any_regex = False

    def start(self, queries, timeout):
        return ENGINES["python"].start([Query(query.name, "Nothing|was sent") for query in queries], timeout)


@pytest.fixture(scope="session")
def write_workspace():
    def write(folder, texts=TEXTS, change=("", ""), files=None):
        corpus = "".join(json.dumps({"text": text}) + "\n" for text in texts or ())
        own = {"patterns/en/done.yaml": DONE.replace(*change), "patterns/de/fertig.yaml": FERTIG, "real.jsonl": corpus}
        for name, text in (own | (files or {})).items():
            write_atomically(folder / name, text)

    return write


@pytest.fixture(scope="session")
def make_report(tmp_path_factory, write_workspace):
    """With `texts=None` it reads no corpus."""

    def make(texts=TEXTS, engines=("python",), specs=(), change=("", ""), files=None, **options):
        workspace = Workspace(folder := tmp_path_factory.mktemp("workspace"))
        write_workspace(folder, texts, change, files)
        chosen = [{"absent": Absent(), "odd": Odd()}.get(name, name) for name in engines]
        corpora = [] if texts is None else [folder / "real.jsonl"]
        return run_report(compile_patterns(specs, workspace), workspace, engines=chosen, corpora=corpora, **options)

    return make


@pytest.fixture(scope="session")
def make_page(tmp_path_factory, make_report):
    def make(*arguments, **options):
        path = tmp_path_factory.mktemp("page") / "report.html"
        write_atomically(path, render(make_report(*arguments, **options)))
        return path

    return make


@pytest.fixture(scope="module")
def browser(require_tool):
    chromium = require_tool("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    contexts, troubles = [], []

    def visit(path, **options):
        contexts.append(context := browser.new_context(offline=True, **options))
        page = context.new_page()
        page.on("pageerror", troubles.append)
        page.on("console", lambda message: troubles.append(message.text))
        page.on("request", lambda request: request.url == path.as_uri() or troubles.append(request.url))
        page.goto(path.as_uri(), timeout=120_000)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert troubles == []
