"""Finding compilers, and keeping what they build."""

import contextlib
import hashlib
import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from morphrex.engines.engine import EngineError
from morphrex.files import cache_folder

RUNNERS = Path(__file__).parent / "runners"

_BUILD_SECONDS = 600
_INVENTORY = ".inventory.json"


@dataclass(frozen=True)
class Executable:
    """A program on the PATH. Each method raises `EngineError` when it is absent or fails."""

    name: str
    mend: str
    version_flag: str = "--version"

    def path(self) -> str:
        if found := shutil.which(self.name):
            return found
        raise EngineError(f"{self.name} is not on the PATH", self.mend)

    def version(self) -> str:
        return self.run([self.version_flag]).strip()

    def run(self, arguments: Sequence[str], folder: Path | None = None) -> str:
        """Returns all that it printed."""
        try:
            done = subprocess.run(
                [self.path(), *arguments],
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                timeout=_BUILD_SECONDS,
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise EngineError(f"{self.name} did not run: {error}", self.mend) from error
        printed = done.stdout.decode(errors="replace")
        if done.returncode:
            raise EngineError(f"{self.name} ended with exit status {done.returncode}: {printed.strip()[:2000]}")
        return printed


SWIFTC = Executable("swiftc", "install Swift (https://www.swift.org/install/; on a Mac: xcode-select --install)")
NODE = Executable("node", "install Node.js 18 or later")
JAVAC = Executable("javac", "install a Java development kit, 11 or later", "-version")
JAVA = Executable("java", "install a Java development kit, 11 or later", "-version")


def cached_build(sources: Mapping[str, str], recipe: Sequence[str], build: Callable[[Path], object]) -> Path:
    """The folder in which `build` has run on the sources (relative path: text).

    It runs once for the same sources and `recipe` (the toolchain's version and flags). Runs may share the cache: one
    builds while the others wait, and a folder gets its name only when it is complete. One whose files have changed
    since is built again.
    """
    key = hashlib.sha256(json.dumps([sorted(sources.items()), list(recipe), _INVENTORY]).encode()).hexdigest()[:32]
    try:
        built = cache_folder("builds") / key
        if not _is_whole(built):
            with FileLock(built.with_suffix(".lock")):
                if not _is_whole(built):
                    _build_into(built, sources, build)
    except OSError as error:
        raise EngineError(
            f"could not build in the cache: {error}", "set MORPHREX_CACHE to a writable folder"
        ) from error
    return built


def _build_into(built: Path, sources: Mapping[str, str], build: Callable[[Path], object]) -> None:
    with tempfile.TemporaryDirectory(dir=built.parent, prefix="building-") as scratch:
        folder = Path(scratch) / "build"
        for name, text in sources.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8", newline="")
        build(folder)
        files = (path for path in folder.rglob("*") if path.is_file())
        inventory = {path.relative_to(folder).as_posix(): _fingerprint(path) for path in files}
        (folder / _INVENTORY).write_text(json.dumps(inventory), encoding="utf-8")
        with contextlib.suppress(FileNotFoundError):
            built.rename(Path(scratch) / "damaged")
        folder.rename(built)


def _is_whole(built: Path) -> bool:
    try:
        inventory = json.loads((built / _INVENTORY).read_bytes())
        return bool(inventory) and inventory == {name: _fingerprint(built / name) for name in inventory}
    except (OSError, ValueError, TypeError):
        return False


def _fingerprint(path: Path) -> str:
    """A cache that was restored from an archive may have lost the permission to run."""
    return hashlib.sha256(path.read_bytes()).hexdigest() + "x" * os.access(path, os.X_OK)
