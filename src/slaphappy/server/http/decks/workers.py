"""Runs each job in its own process: a thread would hold the interpreter lock, and cannot be stopped."""

import asyncio
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import msgspec

from slaphappy.decks import BadDeck
from slaphappy.decks.notes import note
from slaphappy.protocol.refusals import Refused
from slaphappy.server import deck_jobs as jobs

AT_ONCE = 2
# A request holds its upload in memory until its turn comes.
MOST_WAITING = 12
MOST_WAITING_PER_ADDRESS = 6
SECONDS = 60.0
# Taking cards from a stored deck this small is quicker than starting a process.
SMALL = 64 * 1024

# -P keeps the folder that the server was started in off the module path.
COMMAND = [sys.executable, "-P", "-m", jobs.__name__]


class Workers:
    def __init__(self) -> None:
        # The threads only wait on pipes, which works with any event loop on any system.
        self._threads = ThreadPoolExecutor(AT_ONCE, "decks")
        self._dealers = ThreadPoolExecutor(AT_ONCE, "deals")
        self._running: set[subprocess.Popen[bytes]] = set()
        self._waiting: Counter[str] = Counter()
        self._closed = False

    @contextmanager
    def place_in_line(self, address: str) -> Iterator[None]:
        if self._waiting.total() >= MOST_WAITING or self._waiting[address] >= MOST_WAITING_PER_ADDRESS:
            raise Refused("decks_busy")
        self._waiting[address] += 1
        try:
            yield
        finally:
            self._waiting -= Counter([address])

    async def do(self, job: jobs.Job, data: list[bytes]) -> jobs.Outcome:
        if isinstance(job, jobs.Page | jobs.Draw) and len(data[0]) < SMALL:
            return jobs.do(job, data[0])
        if self._closed:
            raise Refused("stopping")
        # A game's start must not wait behind other people's uploads.
        threads = self._dealers if isinstance(job, jobs.Draw) else self._threads
        line, output = await asyncio.get_running_loop().run_in_executor(threads, self._run, job, data)
        result: jobs.Outcome | jobs.Refusal = msgspec.json.decode(line, type=jobs.Outcome | jobs.Refusal)
        if isinstance(result, jobs.Refusal):
            raise BadDeck(result.why)
        result.data = output
        return result

    def close(self) -> None:
        self._closed = True
        for threads in (self._threads, self._dealers):
            threads.shutdown(wait=False, cancel_futures=True)
        for process in self._running.copy():
            process.kill()

    def _run(self, job: jobs.Job, data: list[bytes]) -> tuple[bytes, bytes]:
        # Its errors are not shown, as they could quote a card.
        with subprocess.Popen(
            COMMAND,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        ) as process:
            self._running.add(process)
            try:
                # Joining bytes lets go of the interpreter lock, where other copies do not.
                output, _ = process.communicate(b"".join([msgspec.json.encode(job), b"\n", *data]), SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()
                raise BadDeck(note("too_slow")) from None
            finally:
                self._running.discard(process)
        if self._closed:
            raise Refused("stopping")
        if process.returncode:
            raise ChildProcessError(process.returncode)
        end = output.index(b"\n")
        return output[:end], b"".join([output[at : at + SMALL] for at in range(end + 1, len(output), SMALL)])
