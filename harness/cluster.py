"""A real PostgreSQL in a temporary folder, on loopback, for benchmarks and tests to stop, freeze and kill."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

import psutil

HOW_TO_GET = "needs PostgreSQL's server programs: apt install postgresql, or brew install postgresql"


def find_programs() -> Path | None:
    """The folder with initdb, which Debian and Homebrew keep off the PATH."""
    folders = [Path(found).resolve().parent for name in ("initdb", "pg_ctl") if (found := shutil.which(name))]
    for pattern in ("usr/lib/postgresql/*/bin", "usr/pgsql-*/bin", "opt/homebrew/opt/postgresql*/bin"):
        folders += sorted(Path("/").glob(pattern), reverse=True)
    return next((folder for folder in folders if (folder / "initdb").exists()), None)


def free_port() -> int:
    """One below the range that outgoing connections take from, so it stays free across a restart."""
    while True:
        port = 12_000 + secrets.randbelow(20_000)
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port


class Cluster:
    def __init__(self) -> None:
        programs = find_programs()
        if programs is None:
            raise SystemExit(f"This {HOW_TO_GET}.")
        self.programs = programs
        self.port = free_port()
        self.password = secrets.token_hex(8)
        self._process: subprocess.Popen[bytes] | None = None
        self._databases = 0
        # PostgreSQL will not run as root, and root's own temporary folder may be closed to others.
        root = os.geteuid() == 0
        self._folder = Path(tempfile.mkdtemp(prefix="slaphappy-pg-", dir="/tmp" if root else None))
        self._as_owner: dict[str, Any] = {"cwd": self._folder}
        if root:
            shutil.chown(self._folder, "nobody")
            self._as_owner |= {"user": "nobody", "extra_groups": []}

    def __enter__(self) -> Self:
        try:
            password = self._folder / "password"
            password.write_text(self.password)
            password.chmod(0o644)
            options = "-D data -U slaphappy -A password --pwfile=password -E UTF8 --locale=C --no-sync"
            subprocess.run(
                [self.programs / "initdb", *options.split()],
                check=True,
                stdout=subprocess.DEVNULL,
                **self._as_owner,
            )
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        # With no last checkpoint, as the data is about to go.
        self.stop(signal.SIGQUIT)
        shutil.rmtree(self._folder)

    def address(self, database: str = "postgres") -> str:
        return f"postgresql://slaphappy:{self.password}@127.0.0.1:{self.port}/{database}"

    def new_database(self) -> str:
        """Create an empty database, and return its address."""
        self._databases += 1
        name = f"party{self._databases}"
        self.run("psql", "-qXc", f"CREATE DATABASE {name}", self.address())
        return self.address(name)

    def run(self, program: str, *arguments: str | Path) -> None:
        subprocess.run([self.programs / program, *arguments], check=True, stdout=subprocess.DEVNULL)

    def start(self) -> None:
        """Return once it takes connections. Does nothing if it is running."""
        if self._process:
            return
        log = self._folder / "log"
        with log.open("ab") as output:
            self._process = subprocess.Popen(
                [
                    self.programs / "postgres",
                    *("-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""),
                ],
                stdout=output,
                stderr=output,
                **self._as_owner,
            )
        ready = [str(self.programs / "pg_isready"), "-q", "-d", self.address()]
        give_up = time.monotonic() + 60
        while subprocess.run(ready, check=False).returncode:
            if self._process.poll() is not None or time.monotonic() > give_up:
                raise RuntimeError(f"PostgreSQL did not start:\n{log.read_text()[-2000:]}")
            time.sleep(0.03)

    def stop(self, how: signal.Signals = signal.SIGINT) -> None:
        """By default an orderly stop that does not wait for clients."""
        if self._process:
            self._process.send_signal(how)
            self._process.wait()
            self._process = None

    def kill(self) -> None:
        """kill -9 for every one of its processes."""
        if self._process:
            processes = self._suspend()
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self._process.wait()
            self._process = None
            # A new one will not start while any of these holds the shared memory.
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    while process.status() != psutil.STATUS_ZOMBIE:
                        time.sleep(0.005)

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Connections stay open, and nothing is answered."""
        processes = self._suspend()
        try:
            yield
        finally:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def processes(self) -> list[psutil.Process]:
        assert self._process, "PostgreSQL is not running"
        parent = psutil.Process(self._process.pid)
        return [parent, *parent.children()]

    def _suspend(self) -> list[psutil.Process]:
        # The parent first, so that it starts no more.
        self.processes()[0].suspend()
        processes = self.processes()
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.suspend()
        return processes
