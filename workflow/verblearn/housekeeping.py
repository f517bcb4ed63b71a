"""What Snakemake leaves undone: killed runs, lost records, a narrower config, awkward paths."""

import fcntl
import os
import shlex
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

STATE = Path(".snakemake")
RESULTS = Path("results")
OUTDATED = RESULTS / "outdated"


def shorten_interpreter_path() -> None:
    """Snakemake does not quote this path, so one with a space in it must be found by its name."""
    if shlex.quote(sys.executable) != sys.executable:
        interpreter = Path(sys.executable)
        os.environ["PATH"] = os.pathsep.join([str(interpreter.parent), *os.get_exec_path()])
        sys.executable = interpreter.name


def records_marker() -> str:
    """A file as old as the records of past runs.

    Changed settings are noticed only through those records. If they are lost, the marker is made
    anew, and so whatever depends on it is rebuilt.
    """
    marker = STATE / "records-began"
    if not marker.exists():
        STATE.mkdir(exist_ok=True)
        marker.touch()
    return str(marker)


def clear_stale_lock() -> IO[str]:
    """Unlock the folder if no run is alive in it. Keep the result for as long as this run lasts."""
    alive = (STATE / "running").open("a+")
    with suppress(OSError):  # another run is alive, or the file system cannot tell
        fcntl.flock(alive, fcntl.LOCK_EX | fcntl.LOCK_NB)
        for lock in STATE.glob("locks/*"):
            lock.unlink()
    with suppress(OSError):
        fcntl.flock(alive, fcntl.LOCK_SH)
    return alive


def set_aside(wanted: set[str], made_by_rule: Callable[[str], Any]) -> list[Path]:
    """Move the results that the config no longer asks for, which would pass for current ones.

    Users' own files stay where they are.
    """
    moved = []
    for path in sorted(RESULTS.rglob("*"), reverse=True):  # a folder's files before the folder
        if path.name.startswith(".partial."):
            path.unlink()
        elif path.is_file() and str(path) not in wanted and made_by_rule(str(path)):
            moved.append(OUTDATED / path.relative_to(RESULTS))
            moved[-1].parent.mkdir(parents=True, exist_ok=True)
            path.replace(moved[-1])
        elif path.is_dir() and not any(path.iterdir()):
            path.rmdir()
    return moved
