"""What Linux knows about a process and its children."""

import contextlib
import os
import subprocess
from pathlib import Path


def children(pid):
    """Less the brief questions to the sound server."""
    found = []
    for status in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            name, _, fields = status.read_text().partition("(")[2].rpartition(")")
            if int(fields.split()[1]) == pid and name not in ("pw-dump", "pw-link", "pactl"):
                found.append(int(status.parent.name))
    return found


def family(pid):
    return [pid, *children(pid)]


def is_running(pid):
    """A zombie has ended, whether or not anyone has collected it."""
    return _state(pid) != "Z"


def is_computing(pid):
    """Or waiting for a core to compute on."""
    return _state(pid) == "R"


def _state(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0]
    except OSError:
        return "Z"


def cpu_seconds(pid):
    """Of the process, the children that it has now, and those that it has collected."""
    ticks = 0
    for member in family(pid):
        with contextlib.suppress(OSError):
            ticks += sum(map(int, Path(f"/proc/{member}/stat").read_text().rpartition(")")[2].split()[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")


def megabytes(pids):
    """Resident memory, summed, so that a library that they share counts once for each."""
    pages = 0
    for pid in pids:
        with contextlib.suppress(OSError):
            pages += int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def open_files(pids):
    names = []
    for pid in pids:
        with contextlib.suppress(OSError):
            for link in list(Path(f"/proc/{pid}/fd").iterdir()):
                with contextlib.suppress(OSError):
                    names.append(str(link.readlink()))
    return names


def on_core(core):
    """What to put before a command to keep it, and all its children, on one core."""
    return [] if core is None else ["taskset", "--cpu-list", str(core)]


@contextlib.contextmanager
def busy_loops(count, core):
    loops = [subprocess.Popen([*on_core(core), "sh", "-c", "while :; do :; done"]) for _ in range(count)]
    try:
        yield
    finally:
        for loop in loops:
            loop.kill()
            loop.wait()
