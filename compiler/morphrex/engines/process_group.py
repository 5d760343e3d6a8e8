"""A child process that can be ended together with all that it has started."""

from __future__ import annotations

import contextlib
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from typing import IO

# A signal to morphrex's own group does not reach another group. So this leads the group, and ends it when its input
# closes, which happens however morphrex dies.
_LEADER = ("/bin/sh", "-c", "read line; kill -s KILL 0")


class ProcessGroup:
    """A child process and all that it starts, which are ended together.

    `child` has pipes for its input and output. Windows has no such groups, so there only the child is ended.
    """

    def __init__(self, command: Sequence[str], errors: IO[bytes]) -> None:
        self._ending = threading.Lock()
        self._leader: subprocess.Popen[bytes] | None = None
        if sys.platform != "win32":
            self._leader = subprocess.Popen(_LEADER, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, process_group=0)
        try:
            self.child = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                process_group=self._leader.pid if self._leader else None,
            )
        except BaseException:
            self._end_group()
            raise

    def end(self) -> None:
        """Any thread may call it, and more than once."""
        self._end_group()
        self.child.kill()
        self.child.wait()

    def _end_group(self) -> None:
        with self._ending:
            # Once the leader has been waited for, its number may be another process's.
            if self._leader and self._leader.returncode is None:
                with contextlib.suppress(OSError):
                    os.killpg(self._leader.pid, signal.SIGKILL)
                self._leader.communicate()
