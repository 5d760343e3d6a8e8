import gzip
import os

import pytest

from morphrex import files
from morphrex.errors import InputError, Position
from morphrex.files import cache_folder, read_lines, read_text, write_atomically

TEXT = "İşlem tamam 🎉\nДа, готово\n"


def refusal(path):
    with pytest.raises(InputError) as raised:
        read_text(path)
    [diagnostic] = raised.value.diagnostics
    return diagnostic


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_every_unicode_encoding_and_line_end_gives_the_same_text(tmp_path, encoding, end):
    (path := tmp_path / "a.txt").write_bytes(("\ufeff" + TEXT.replace("\n", end)).encode(encoding))
    assert read_text(path) == TEXT


def test_only_real_line_ends_end_a_line(tmp_path):
    (path := tmp_path / "a.txt").write_bytes("a\u2028b\x85c\x0b\x0cd\r\ne\rf".encode())
    assert list(read_lines(path)) == ["a\u2028b\x85c\x0b\x0cd\r\n", "e\r", "f"]


def test_a_code_page_is_refused_with_its_place(tmp_path):
    (path := tmp_path / "a.txt").write_bytes(b"plain\r\n" * 5000 + "ğ ".encode() + "alındı".encode("cp1254"))
    found = refusal(path)
    assert found.position == Position(str(path), 5001, 5)
    assert "0xFD is not UTF-8" in found.message


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-16")[:-1],
        gzip.compress(b"a", mtime=0),
        b"a\0b",
        "संदेश भेजा गया".encode("utf-16-le"),
        "一切 完成\n".encode("utf-16-le"),
        TEXT.encode("utf-32-be"),
    ],
)
def test_what_is_not_marked_text_is_refused(tmp_path, content):
    (path := tmp_path / "a.txt").write_bytes(content)
    assert "save it as UTF-8" in refusal(path).mend


def test_gzip_is_unpacked_and_a_cut_archive_is_refused(tmp_path):
    (path := tmp_path / "a.txt.gz").write_bytes(packed := gzip.compress(TEXT.encode("utf-16")))
    assert read_text(path) == TEXT
    path.write_bytes(packed[:-9])
    assert "broken gzip" in refusal(path).message


def test_a_file_that_is_read_whole_has_a_limit_once_unpacked(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_WHOLE_FILE", 100)
    (path := tmp_path / "a.xml.gz").write_bytes(gzip.compress(b"a" * 101))
    assert "more than 100 bytes" in refusal(path).message


def test_a_line_has_a_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_LINE_LENGTH", 5)
    (path := tmp_path / "a.txt").write_bytes(b"12345\r\n123456\n")
    with pytest.raises(InputError, match=":2:1: this line has more"):
        list(read_lines(path))


def test_a_missing_file_suggests_its_neighbour(tmp_path):
    write_atomically(real := tmp_path / "replies" / "march.txt", "a")
    assert refusal(tmp_path / "replies" / "marhc.txt").mend == f"did you mean '{real}'?"
    assert refusal(tmp_path / "replys" / "march.txt").mend == f"did you mean '{real}'?"
    assert "folder" in refusal(real.parent).message


def test_writing_keeps_permissions_and_links_and_leaves_nothing_behind(tmp_path):
    write_atomically(real := tmp_path / "real", b"old")
    real.chmod(0o750)
    (link := tmp_path / "link").symlink_to(real)
    write_atomically(link, "ş\r\n")
    assert (real.read_bytes(), real.stat().st_mode & 0o777, link.is_symlink()) == ("ş\r\n".encode(), 0o750, True)
    assert sorted(tmp_path.iterdir()) == [link, real]


def test_a_failed_write_keeps_the_old_file(tmp_path, monkeypatch):
    write_atomically(path := tmp_path / "a", "old")

    def disk_full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "replace", disk_full)
    with pytest.raises(InputError, match="No space left"):
        write_atomically(path, "new")
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


def test_the_cache_folder_can_be_chosen_and_a_wrong_choice_is_told(tmp_path, monkeypatch):
    monkeypatch.setenv("MORPHREX_CACHE", str(tmp_path))
    assert cache_folder("one") == tmp_path / "one"
    (tmp_path / "two").write_text("")
    with pytest.raises(InputError, match="MORPHREX_CACHE"):
        cache_folder("two")


def test_an_unusable_home_falls_back_to_a_temporary_cache(tmp_path, monkeypatch):
    (home := tmp_path / "file").write_text("")
    monkeypatch.delenv("MORPHREX_CACHE", raising=False)
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: home / name)
    assert cache_folder("one").is_dir()
