"""Where the data that comes with morphrex lives: patterns/, corpora/ and swift_harness/."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
RUNTIME = _PACKAGE / "runtime"
"""The source files that exports carry."""

# A wheel carries the data inside the package; a checkout has it at its top level.
SHIPPED_ROOT = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parents[1]
