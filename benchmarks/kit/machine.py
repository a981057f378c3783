"""The machine under a benchmark: its cores, its disk, and what a process uses of it."""

import os
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from harness.server import ServerProcess

ROOT = Path(__file__).parents[2]
QUICK = os.environ.get("QUICK") == "1"

_CORES = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else [0]
SERVER_CORE, LOAD_CORE = _CORES[-1], _CORES[0]


@contextmanager
def on_core(core: int) -> Iterator[None]:
    """Pins this thread, and for good whatever it starts meanwhile. Only Linux can."""
    if sys.platform != "linux":
        yield
        return
    before = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {core})
    try:
        yield
    finally:
        os.sched_setaffinity(0, before)


@contextmanager
def pinned(server: ServerProcess) -> Iterator[ServerProcess]:
    """Runs it, with all its threads, on a core that the load does not use."""
    with on_core(SERVER_CORE):
        server.start()
    try:
        yield server
    finally:
        server.stop()


@contextmanager
def folder_on_disk() -> Iterator[Path]:
    """In the checkout, as the system's temporary folder may be in memory, where a flush costs nothing."""
    (ROOT / "build").mkdir(exist_ok=True)
    with TemporaryDirectory(prefix="bench-", dir=ROOT / "build") as folder:
        yield Path(folder)


def cpu_seconds(*pids: int) -> float:
    """User and system time, of every thread and of the children that have ended."""
    seconds = 0.0
    for pid in pids:
        with suppress(psutil.NoSuchProcess):
            seconds += sum(psutil.Process(pid).cpu_times()[:4])
    return seconds


def resident_kb(pid: int) -> float:
    return psutil.Process(pid).memory_info().rss / 1000


def allow_sockets(wanted: int) -> int:
    """Raise the limit on open files, here and in what is started from here. Gives how many will fit."""
    if sys.platform == "win32":
        return wanted
    import resource

    spare = 200
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    most = wanted + spare if hard == resource.RLIM_INFINITY else min(wanted + spare, hard)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
    return min(wanted, resource.getrlimit(resource.RLIMIT_NOFILE)[0] - spare)


def describe() -> str:
    model = platform.processor() or platform.machine()
    with suppress(OSError, StopIteration):
        lines = Path("/proc/cpuinfo").read_text().splitlines()
        model = next(line.split(":")[1].strip() for line in lines if line.startswith("model name"))
    pinned = "on separate cores" if SERVER_CORE != LOAD_CORE else "NOT on separate cores"
    return (
        f"{model}, {psutil.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}. "
        f"Server and load are {pinned}. Load average at the start: {psutil.getloadavg()[0]:.1f}."
    )
