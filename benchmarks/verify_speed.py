"""Processor time of the verifier on a turn of five calls and 50 KB of results, and its memory on a long log."""

import json
import tempfile
import time
from pathlib import Path

import click

from benchmarks.processes import run_morphrex, succeeded
from morphrex import Verifier
from morphrex.engines.engine import EngineError
from morphrex.verifier.engines import SwiftVerifier

REPEATS = 200
TOOLS = ("search_contacts", "list_events", "read_file", "create_event", "send_email")
REPLY = (
    "I found a free hour on Thursday and checked the agenda in the shared folder. I've created the meeting for 10:00 "
    "and sent the agenda to Anna and Ben. The room has a screen, and lunch is at noon. Is there anything else?"
)


def json_result(size):
    item = {"id": 1, "title": "Quarterly planning", "note": 'Bring the "final" figures.', "tags": ["work", "q3"]}
    return json.dumps({"items": [item] * (size // len(json.dumps(item))), "error": None})


def prose_result(size):
    line = "Planning notes: the budget was agreed, and the launch moves to May.\n"
    return line * (size // len(line) + 1)


def turn(result, number=0):
    messages = [{"role": "user", "content": f"Set up meeting {number} with Anna and Ben, and email them the agenda."}]
    for index, name in enumerate(TOOLS):
        arguments = json.dumps({"title": f"Planning {number}", "to": ["Anna", "Ben"]})
        call = {"id": f"c{index}", "type": "function", "function": {"name": name, "arguments": arguments}}
        messages += [
            {"role": "assistant", "content": None, "tool_calls": [call]},
            {"role": "tool", "tool_call_id": call["id"], "content": result},
        ]
    return [*messages, {"role": "assistant", "content": REPLY}]


def python_milliseconds(verifier, messages):
    if (verdict := verifier.verify(messages).verdict) != "supported":
        raise SystemExit(f"the timed turn should be supported, but is {verdict}")
    start = time.process_time()
    for _ in range(REPEATS):
        verifier.verify(messages)
    return (time.process_time() - start) / REPEATS * 1000


def swift_milliseconds(verifier, messages):
    try:
        _, timed = SwiftVerifier(verifier).ask([{"messages": messages, "repeat": times} for times in (1, REPEATS)])
    except EngineError as error:
        return f"not measured ({error.message})"
    return f"{timed['seconds'] * 1000:.2f} ms"


@click.command(help=__doc__)
@click.option("--turns", default=100_000, show_default=True, help="The length of the log; 0 leaves it out.")
@click.option("--language", "languages", multiple=True, help="Load only these. The turn's language is never given.")
def main(turns, languages):
    verifier = Verifier(languages=languages)
    for name, result in (("JSON", json_result(10_000)), ("prose", prose_result(10_000))):
        messages = turn(result)
        python, swift = python_milliseconds(verifier, messages), swift_milliseconds(verifier, messages)
        print(f"five calls, 50 KB of {name}: Python {python:.2f} ms, Swift {swift}", flush=True)
    if not turns:
        return
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "log.jsonl")
        with log.open("w", encoding="utf-8") as lines:
            lines.writelines(json.dumps({"messages": turn(json_result(200), number)}) + "\n" for number in range(turns))
        cost = succeeded(run_morphrex("verify", log, watch_memory=True))
    print(f"{turns:,} turns: {cost.processor_seconds:.0f} s, at most {cost.peak_megabytes['morphrex']:.0f} MB")


main()
