import pytest

from morphrex.conformance.corpora import read_corpus
from morphrex.conformance.manifest import read_manifest
from morphrex.errors import InputError
from morphrex.files import write_atomically
from morphrex.spec.workspace import Workspace

CREDITED = "language: tr, licence: MIT, credit: its authors"


def entries(root, text):
    write_atomically(root / "corpora" / "manifest.yaml", text)
    return read_manifest(Workspace(root))


def test_paths_globs_and_folders_start_at_the_manifest(tmp_path):
    for name in ("a[1].txt", "logs/b.jsonl", "more/c.txt"):
        write_atomically(tmp_path / "corpora" / name, "")
    [entry] = entries(tmp_path, f"corpora:\n  mine: {{{CREDITED}, path: ['a[1].txt', 'logs/*.jsonl', more]}}")
    assert [file.name for file in entry.files] == ["a[1].txt", "b.jsonl", "c.txt"]
    assert (entry.name, entry.language, entry.optional) == ("mine", "tr", False)


def test_a_corpus_with_one_path_gone_is_absent(tmp_path):
    write_atomically(tmp_path / "corpora" / "a.txt", "")
    [entry] = entries(tmp_path, f"corpora:\n  mine: {{{CREDITED}, path: [a.txt, gone.txt]}}")
    assert entry.files == ()
    assert "gone.txt" in entry.absent_mend


def test_a_package_is_found_without_running_it(tmp_path, monkeypatch):
    write_atomically(tmp_path / "site" / "loud" / "__init__.py", "raise SystemExit('imported')")
    write_atomically(data := tmp_path / "site" / "loud" / "a.txt", "")
    manifest = f"corpora:\n  mine: {{{CREDITED}, package: loud, path: '*.txt', optional: true}}"
    [absent] = entries(tmp_path, manifest)
    assert (absent.files, absent.optional, absent.absent_mend) == ((), True, "install the Python package 'loud'")
    monkeypatch.syspath_prepend(tmp_path / "site")
    assert entries(tmp_path, manifest)[0].files == (data,)


def test_every_problem_is_told_at_once(tmp_path):
    with pytest.raises(InputError) as raised:
        entries(tmp_path, "format: 2\ncorpora:\n  mine: {language: tr, license: MIT, package: a.b, path: x}")
    for told in ("unknown format 2", "did you mean 'licence'?", "has no 'credit'", "import name"):
        assert told in str(raised.value)


def test_a_workspace_needs_no_manifest(tmp_path):
    assert read_manifest(Workspace(tmp_path)) == []


def test_the_shipped_manifest_has_real_text_in_each_language():
    sizes = {
        entry.language: sum(1 for file in entry.files for _ in read_corpus(file))
        for entry in read_manifest(Workspace(None))
    }
    assert sizes.keys() >= {"tr", "en", "de", "es", "fi"}
    assert min(sizes.values()) > 500


def test_a_mistyped_language_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"(?s)manifest.yaml:2:\d+: unknown language 'TR'.*'tr'"):
        entries(tmp_path, "corpora:\n  mine: {language: TR, licence: MIT, credit: its authors, path: x}")
