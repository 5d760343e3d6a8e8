"""Nothing that an engine has started outlives its time-out, or morphrex."""

import shlex
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from morphrex.engines.engine import EngineError, Query
from morphrex.engines.python import PythonReEngine


class Wrapped(PythonReEngine):
    """As behind a version manager's script, which stays and waits."""

    def command(self):
        return ["/bin/sh", "-c", f"{shlex.join(super().command())}; exit"]


def has_ended(process):
    """An orphan may stay a zombie, where nothing waits for it."""
    for _ in range(100):
        try:
            if process.status() == psutil.STATUS_ZOMBIE or psutil.wait_procs([process], timeout=0.1)[0]:
                return True
        except psutil.NoSuchProcess:
            return True
    process.kill()
    return False


def test_a_time_out_ends_the_engine_behind_a_wrapper():
    before = set(psutil.Process().children(recursive=True))
    with Wrapped().start([Query("q", "(a+)+b")], timeout=0.2) as session:
        started = set(psutil.Process().children(recursive=True)) - before
        # Left alone, the engine would finish this text in some seconds, and the time-out would go unreported.
        with pytest.raises(EngineError, match="no answer"):
            session.find(["a" * 28], [0])
        assert len(started) >= 2
        assert all(map(has_ended, started))


def test_the_group_ends_when_morphrex_is_killed():
    program = (
        "import sys; from morphrex.engines.process_group import ProcessGroup;"
        "group = ProcessGroup(['sleep', '60'], sys.stderr); print(group.child.pid, flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program], cwd=Path(__file__).parent, **pipes) as parent:
        engine = psutil.Process(int(parent.stdout.readline()))
        parent.kill()
    assert has_ended(engine)
