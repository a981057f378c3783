"""Gathers the appends that arrive during one commit into the next, so that they share a flush to disk."""

import asyncio
from collections.abc import Callable, Collection

from slaphappy.store.base import Conflict, Unavailable

# (room, seq, checksum, entry)
Row = tuple[str, int, int, bytes]
# Starts to store the rows. Its result is the indexes of those that conflicted.
Commit = Callable[[list[Row]], asyncio.Future[Collection[int]]]


class GroupCommit:
    def __init__(self, commit: Commit, most: int) -> None:
        self._loop = asyncio.get_running_loop()
        self._commit = commit
        self._most = most
        self._rows: list[Row] = []
        self._waiters: list[asyncio.Future[None]] = []
        self._committing: list[asyncio.Future[None]] = []
        self._busy = False
        self._closed = False
        self._idle = asyncio.Event()

    def add(self, row: Row) -> asyncio.Future[None]:
        waiter: asyncio.Future[None] = self._loop.create_future()
        if self._closed:
            waiter.set_exception(Unavailable("the store is closed"))
            return waiter
        self._rows.append(row)
        self._waiters.append(waiter)
        if not self._busy:
            self._busy = True
            self._loop.call_soon(self._start)
        return waiter

    async def close(self) -> None:
        """Refuse more, and wait for those in hand."""
        self._closed = True
        if self._busy:
            self._idle.clear()
            await self._idle.wait()

    def _start(self) -> None:
        if not self._rows:
            self._busy = False
            self._idle.set()
            return
        most = self._most
        rows, self._rows = self._rows[:most], self._rows[most:]
        self._committing, self._waiters = self._waiters[:most], self._waiters[most:]
        self._commit(rows).add_done_callback(self._finish)

    def _finish(self, commit: asyncio.Future[Collection[int]]) -> None:
        waiters, self._committing = self._committing, []
        error = Unavailable("the write was interrupted") if commit.cancelled() else commit.exception()
        conflicts = () if error else commit.result()
        for index, waiter in enumerate(waiters):
            if waiter.done():
                continue
            if error:
                waiter.set_exception(error)
            elif index in conflicts:
                waiter.set_exception(Conflict())
            else:
                waiter.set_result(None)
        # After the waiters have run, so that what they append at once joins the next commit.
        self._loop.call_soon(self._start)
