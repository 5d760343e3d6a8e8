"""What every command needs from the terminal. It loads for `--help` too, so rich is imported only where used."""

from __future__ import annotations

import contextlib
import io
import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, NoReturn

from morphrex.errors import Diagnostic, InputError, MorphrexError

if TYPE_CHECKING:
    import click
    from rich.console import Console

EXIT_BAD_INPUT, EXIT_BLIND = 2, 3
# As a shell reports a death by SIGINT and SIGPIPE. click and rich would exit with 1, which means FAIL here.
EXIT_INTERRUPTED, EXIT_PIPE_CLOSED = 130, 141

# Control codes, line separators, marks that reorder text, and halves of characters.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_SHORT_ESCAPES = {"\n": "\\n", "\r": "\\r", "\t": "\\t"}


def run_guarded(command: click.Command) -> None:
    """Runs a command so that every way of stopping has its own exit code and no traceback."""
    _use_utf8()
    for step in ("make_context", "invoke"):  # --help and --version print in the first
        setattr(command, step, _hiding_stops_from_click(getattr(command, step)))
    try:
        try:
            command(prog_name="morphrex")  # also under `python -m`, where completion would look for another name
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except (SystemExit, KeyboardInterrupt, Exception) as stop:
        _exit_for(stop)


def _hiding_stops_from_click(step: Callable[..., object]) -> Callable[..., object]:
    def guarded(*arguments: object, **options: object) -> object:
        try:
            return step(*arguments, **options)
        except (KeyboardInterrupt, BrokenPipeError) as stop:
            _exit_for(stop)

    return guarded


def _exit_for(stop: BaseException) -> NoReturn:
    if isinstance(stop, SystemExit):
        cause = stop.__context__  # rich exits while it handles the real cause
        while cause and not isinstance(cause, KeyboardInterrupt | BrokenPipeError):
            cause = cause.__context__
        if cause is None:
            raise stop
        stop = cause
    if isinstance(stop, KeyboardInterrupt):
        sys.exit(EXIT_INTERRUPTED)
    if isinstance(stop, BrokenPipeError):
        _drop_pending_output()
        sys.exit(EXIT_PIPE_CLOSED)
    if isinstance(stop, InputError):
        print_notices(stop.diagnostics)
        sys.exit(EXIT_BAD_INPUT)
    if os.environ.get("MORPHREX_DEBUG"):
        raise stop
    if isinstance(stop, MorphrexError | OSError):
        _drop_pending_output()
        print_notices([Diagnostic(f"morphrex could not finish: {stop}")])
    else:
        mend = "please report it, with the traceback that MORPHREX_DEBUG=1 shows"
        print_notices([Diagnostic(f"morphrex stopped on a fault of its own: {stop!r:.300}", mend=mend)])
    sys.exit(EXIT_BLIND)


def _drop_pending_output() -> None:
    """Python flushes once more as it exits, and would complain of the same fault again."""
    with contextlib.suppress(OSError, AttributeError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.__stdout__.fileno())  # type: ignore[union-attr]


def _use_utf8() -> None:
    """Files and pipes get UTF-8 in any locale. A terminal keeps its encoding, with escapes for what it lacks."""
    if sys.getfilesystemencoding() == "ascii":
        # Such a Python can neither read an argument like çıktı nor name that file, and only a new start changes it.
        settings = {"PYTHONIOENCODING": "ascii", **os.environ, "PYTHONUTF8": "1"}
        os.execve(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]], settings)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace")


def printable(text: str) -> str:
    """One line that cannot move the cursor or reorder the screen: such characters are shown as escapes."""
    return _UNPRINTABLE.sub(lambda found: _SHORT_ESCAPES.get(found[0]) or _escape(found), text)


def _escape(found: re.Match[str]) -> str:
    return f"\\u{ord(found[0]):04x}"


def print_json(row: Mapping[str, object]) -> None:
    """One object on one line, for any reader's idea of a line."""
    is_utf8 = (getattr(sys.stdout, "encoding", None) or "utf-8").lower() in ("utf-8", "utf8")
    print(_UNPRINTABLE.sub(_escape, json.dumps(row, ensure_ascii=not is_utf8)))


def print_notices(diagnostics: Iterable[Diagnostic]) -> None:
    """Each diagnostic once, on standard error."""
    for diagnostic in dict.fromkeys(diagnostics):
        print("\n".join(map(printable, str(diagnostic).split("\n"))), file=sys.stderr)


def stdout_console() -> Console:
    """A console that takes strings as they are: style with `rich.text.Text`, and pass users' text through `printable`.

    It honours NO_COLOR. It folds no line: a terminal does that itself, and a file or pipe has no width.
    """
    from rich.console import Console

    return Console(markup=False, emoji=False, highlight=False, soft_wrap=True)


@contextlib.contextmanager
def progress(description: str, total: float | None = None) -> Iterator[Callable[..., None]]:
    """A bar on standard error, only if that is a terminal. Yields `advance(steps=1, total=None, description=None)`.

    `total` and `description` replace the earlier ones when given; both, with no steps, start a new stage from zero.
    Without a total it counts steps.
    """
    if not sys.stderr.isatty():
        yield lambda steps=1, total=None, description=None: None
        return

    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn
    from rich.table import Column

    def cropped() -> Column:
        return Column(no_wrap=True, overflow="crop")  # rich would end a cut cell with "…", which a terminal may lack

    bar = Progress(
        TextColumn("{task.description}", markup=False, table_column=cropped()),
        BarColumn(),
        TaskProgressColumn(text_format_no_percentage="{task.completed:,.0f}", table_column=cropped()),
        TimeElapsedColumn(table_column=cropped()),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),  # else rich would send piped results to standard error
    )
    task = bar.add_task(printable(description), total=total)

    def advance(steps: float = 1, total: float | None = None, description: str | None = None) -> None:
        if total is not None and description is not None and not steps:
            bar.reset(task, total=total)
        bar.update(task, advance=steps, total=total, description=description and printable(description))

    with bar:
        yield advance
