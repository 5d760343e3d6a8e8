"""The line by which a generated file vouches for itself, so that an export needs no manifest beside it.

It names the target and the file's path in the export, and holds a hash of all the rest of the file.
"""

import hashlib
import re
from dataclasses import dataclass

# A seal stands among a file's first lines, ahead of any text that a user supplies.
HEAD_BYTES = 1024

_SEAL = re.compile(rb"morphrex-seal ([a-z]+) ([\w./-]+) sha256:([0-9a-f]{64})")
_BLANK = "0" * 64


@dataclass(frozen=True)
class Seal:
    target: str
    path: str

    def __str__(self) -> str:
        """What a template prints, for `sealed` to complete."""
        return f"morphrex-seal {self.target} {self.path} sha256:{_BLANK}"


def sealed(text: str) -> str:
    return text.replace(f"sha256:{_BLANK}", f"sha256:{hashlib.sha256(text.encode()).hexdigest()}", 1)


def read_seal(content: bytes) -> Seal | None:
    found = _SEAL.search(content, 0, HEAD_BYTES)
    return Seal(found[1].decode(), found[2].decode()) if found else None


def is_intact(content: bytes) -> bool:
    if not (found := _SEAL.search(content, 0, HEAD_BYTES)):
        return False
    blanked = content[: found.start(3)] + _BLANK.encode() + content[found.end(3) :]
    return hashlib.sha256(blanked).hexdigest() == found[3].decode()
