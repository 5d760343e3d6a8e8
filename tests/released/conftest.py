import shutil
from pathlib import Path

import pytest

collect_ignore = ["saved", "programs"]


@pytest.fixture
def saved(tmp_path, monkeypatch):
    """A copy of the saved files, with the workspace as the current folder."""
    copy = shutil.copytree(Path(__file__).with_name("saved"), tmp_path / "saved")
    monkeypatch.chdir(copy / "workspace")
    return copy
