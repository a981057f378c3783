"""Runs each job in its own process: a thread would hold the interpreter lock, and cannot be stopped."""

import asyncio
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import msgspec

from slaphappy.decks import BadDeck, jobs
from slaphappy.server.faults import fault

AT_ONCE = 2
# A request holds its upload in memory until its turn comes.
MOST_WAITING = 12
MOST_WAITING_PER_ADDRESS = 6
SECONDS = 60.0

# -P keeps the folder that the server was started in off the module path.
COMMAND = [sys.executable, "-P", "-m", jobs.__name__]


class Workers:
    def __init__(self) -> None:
        # The threads only wait on pipes, which works with any event loop on any system.
        self._threads = ThreadPoolExecutor(AT_ONCE, "decks")
        self._running: set[subprocess.Popen[bytes]] = set()
        self._waiting: Counter[str] = Counter()
        self._closed = False

    @contextmanager
    def place_in_line(self, address: str) -> Iterator[None]:
        if self._waiting.total() >= MOST_WAITING or self._waiting[address] >= MOST_WAITING_PER_ADDRESS:
            raise fault("decks_busy")
        self._waiting[address] += 1
        try:
            yield
        finally:
            self._waiting -= Counter([address])

    async def do(self, job: jobs.Job) -> jobs.Outcome:
        if self._closed:
            raise fault("stopping")
        output = await asyncio.get_running_loop().run_in_executor(self._threads, self._run, job)
        result: jobs.Outcome | jobs.Refusal = msgspec.msgpack.decode(output, type=jobs.Outcome | jobs.Refusal)
        if isinstance(result, jobs.Refusal):
            raise BadDeck(result.message)
        return result

    def close(self) -> None:
        self._closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in self._running.copy():
            process.kill()

    def _run(self, job: jobs.Job) -> bytes:
        # Its errors are not shown, as they could quote a card.
        with subprocess.Popen(
            COMMAND,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        ) as process:
            self._running.add(process)
            try:
                output, _ = process.communicate(msgspec.msgpack.encode(job), SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()
                raise BadDeck("That deck took too long to read. Try again, or try a smaller one.") from None
            finally:
                self._running.discard(process)
        if self._closed:
            raise fault("stopping")
        if process.returncode:
            raise ChildProcessError(process.returncode)
        return output
