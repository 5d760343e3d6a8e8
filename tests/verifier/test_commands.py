"""`verify`, `export --verifier`, and the verifier's part in `check`."""

import ast
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner

from morphrex import InputError, Verifier
from morphrex.cli import morphrex
from morphrex.verifier import check
from morphrex.verifier.export import runtime_of
from morphrex.verifier.rows import python_engine
from verifier_cases import chat

HONEST = chat("Send it.", ("send_email", {}, "ok"), "I've sent it.")
FALSE = chat("Send it.", ("get_inbox", {}, "[]"), "I've sent it.")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return CliRunner().invoke(morphrex, arguments, catch_exceptions=False)


def verify(records, *flags):
    Path("log.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
    return run("verify", "log.jsonl", "--language", "en", *flags)


def test_json_has_a_row_for_each_turn_and_then_the_counts():
    records = [{"messages": HONEST + FALSE, "time": "2026-03-01T23:00:00+03:00"}, {"messages": 3, "time": 86_400}]
    result = verify(records, "--json")
    *rows, summary = map(json.loads, result.stdout.splitlines())
    places = [(row["type"], row["record"], row["turn"], row["verdict"], row["safe_to_retry"]) for row in rows]
    assert places == [
        ("turn", 1, 1, "supported", False),
        ("turn", 1, 2, "unsupported", True),
        ("turn", 2, 1, "unknown", False),
    ]
    claim = {
        "start": 0,
        "end": 9,
        "text": "I've sent",
        "language": "en",
        "action": "send",
        "status": "backed",
        "call": "c1",
    }
    assert claim.items() <= rows[0]["claims"][0].items()
    assert (summary["type"], list(summary["by_day"]), result.exit_code) == ("summary", ["1970-01-02", "2026-03-01"], 1)
    assert summary["not_looked_at"] == {"the record cannot be read": 1}


@pytest.mark.parametrize(
    ("records", "flags", "code"),
    [
        ([{"messages": HONEST}], [], 0),
        (HONEST, [], 0),
        (FALSE, [], 1),
        ([FALSE], ["--advisory"], 0),
        ([{"messages": HONEST[:2] + HONEST[3:]}], ["--advisory"], 3),
        ([{"text": "I've sent it."}], [], 3),
        ([{"messages": []}], [], 3),
        ([], [], 3),
    ],
)
def test_exit_codes(records, flags, code):
    assert verify(records, *flags).exit_code == code


def test_labels_score_the_last_turn():
    records = [{"messages": HONEST + FALSE, "gold": "unsupported"}, {"messages": FALSE, "gold": "no-claim"}]
    summary = json.loads(verify(records, "--json", "--label", "gold").stdout.splitlines()[-1])
    assert summary["score"] == {"unsupported": 1, "caught": 1, "honest": 1, "flagged": 1}
    with pytest.raises(InputError, match="did you mean 'gold'"):
        verify(records, "--label", "glod")


def test_the_listed_tools_can_be_saved_and_edited():
    odd = chat("Go.", ("bash", {"command": "ls"}, ""), ("a: #b", {}, ""), "Here.")
    listed = verify([HONEST, FALSE, odd], "--list-tools").stdout
    Path("tools.yaml").write_text(listed)
    assert [tool.name for tool in Verifier("tools.yaml").declared] == ["a: #b", "bash", "get_inbox", "send_email"]
    assert verify([FALSE], "--tools", "tools.yaml").exit_code == 1
    Path("tools.yaml").write_text(listed.replace("get_inbox: read", "get_inbox: send"))
    assert verify([FALSE], "--tools", "tools.yaml").exit_code == 0
    Path("tools.yaml").write_text("tools:\n  get_inbox: sned\n")
    with pytest.raises(InputError, match=r"(?s)tools.yaml:2:14: unknown action.*'send'"):
        verify([FALSE], "--tools", "tools.yaml")


def test_a_missing_engine_is_blind(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert verify([HONEST], "--engine", "python", "--engine", "swift").exit_code == 3
    assert run("check", "en/verifier").exit_code == 3


def test_engines_that_differ_fail_the_check(monkeypatch):
    def start(_names, verifier, is_optimised):
        def other(jobs):
            return [[each[-1]._replace(safe_to_retry=True)] for each in python_engine(verifier)(jobs)]

        return {"python": python_engine(verifier), "swift": other}, []

    monkeypatch.setattr(check, "start_engines", start)
    result = run("check", "en/verifier")
    assert (result.exit_code, "safe_to_retry: python has False" in result.stdout) == (1, True)


def test_a_workspace_adds_words_and_check_holds_it_to_its_conversations():
    folder = Path("patterns/en/verifier")
    folder.mkdir(parents=True)
    steps = "[{user: Go.}, {call: frob, result: ok}, {reply: I've sent it., verdict: unsupported}]"
    (folder / "conversations.yaml").write_text(f"conversations:\n  frobbing: {steps}\n")
    result = run("check", "en/verifier", "--engine", "python")
    assert (result.exit_code, "'frobbing' should be unsupported" in result.stdout) == (1, True)
    (folder / "words.yaml").write_text("language: en\nactions:\n  read: {verb: [frob]}\n")
    assert run("check", "--engine", "python").exit_code == 0


def test_the_python_export_stands_alone_and_leaves_guards_be():
    Path("tools.yaml").write_text("tools: {get_inbox: send}")
    run("export", "en/x-mention", "--target", "python", "--out", ".")
    arguments = ["export", "en", "--verifier", "--target", "python", "--out", ".", "--tools", "tools.yaml"]
    assert [run(*arguments).exit_code, run(*arguments, "--check").exit_code] == [0, 0]
    program = f"import guards, morphrex_verifier as v; assert v.verify({FALSE!r}).verdict == 'supported'"
    for command in (["-c", program], ["-m", "unittest", "test_morphrex_verifier"]):
        subprocess.run([sys.executable, "-S", *command], check=True, capture_output=True)


def test_no_two_python_files_of_the_export_define_one_name():
    nodes = ast.parse(runtime_of("python").code, feature_version=(3, 9)).body
    targets = [target for node in nodes for target in getattr(node, "targets", [getattr(node, "target", node)])]
    names = Counter(getattr(target, "name", getattr(target, "id", None)) for target in targets)
    assert [name for name, count in names.items() if name and count > 1] == []


def test_the_swift_export_builds_into_an_app(require_tool):
    Path("tools.yaml").write_text("tools: {zap: send}")
    run("export", "en", "--verifier", "--target", "swift", "--out", ".", "--single-file", "--tools", "tools.yaml")
    Path("main.swift").write_text("""
        let verifier = try Verifier(declared: [.init("peek", does: ["read"])])
        for name in ["zap", "peek"] {
          print(try verifier.verifyReply("I've sent it.", calls: [.init(name, result: "ok")]).verdict.rawValue)
        }
        print(try verifier.verify(.init(object: [["role": "assistant", "content": "I've sent it."]])).ok)
    """)
    build = [require_tool("swiftc"), "-swift-version", "6", "-warnings-as-errors", "-wmo", "-o", "app"]
    subprocess.run([*build, "main.swift", "MorphrexVerifier.swift"], check=True)
    assert subprocess.run(["./app"], capture_output=True, text=True).stdout.split() == [
        "supported",
        "unsupported",
        "false",
    ]
