"""One thread that does blocking work for the event loop, in order.

An executor does the same through a second future and its locks, which cost more than a small commit does.
"""

import asyncio
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar, TypeVarTuple

T = TypeVar("T")
Ts = TypeVarTuple("Ts")
Job = tuple[asyncio.Future[Any], Callable[..., Any], tuple[Any, ...]]


class Worker:
    def __init__(self, name: str) -> None:
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._thread = Thread(target=self._work, name=name, daemon=True)
        self._thread.start()

    def do(self, work: Callable[[*Ts], T], *arguments: *Ts) -> asyncio.Future[T]:
        """The work is done even if its future is cancelled."""
        outcome: asyncio.Future[T] = self._loop.create_future()
        self._jobs.put((outcome, work, arguments))
        return outcome

    def stop(self) -> None:
        """Blocks until the work in hand is done."""
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        while job := self._jobs.get():
            outcome, work, arguments = job
            try:
                self._loop.call_soon_threadsafe(_settle, outcome, work(*arguments), None)
            except Exception as error:
                if self._loop.is_closed():
                    return
                self._loop.call_soon_threadsafe(_settle, outcome, None, error)


def _settle(outcome: asyncio.Future[Any], result: object, error: Exception | None) -> None:
    if outcome.cancelled():
        return
    if error:
        outcome.set_exception(error)
    else:
        outcome.set_result(result)
