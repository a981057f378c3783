"""Connections to PostgreSQL that come back by themselves, and never keep a caller waiting long."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, TypeAlias
from urllib.parse import urlsplit

import asyncpg

from slaphappy.store.base import CannotOpen, Unavailable
from slaphappy.store.tables import Rows

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.Connection[asyncpg.Record]
else:
    Connection = asyncpg.Connection

TIMEOUT_S = 4.0
FAULTS = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
UNREADABLE = (
    "The database's address cannot be read. It must look like postgresql://user:password@host/name, "
    "with any @ / ? or # in the password percent-encoded."
)


def describe(address: str) -> str:
    """Name the database without its password."""
    try:
        parts = urlsplit(address)
    except ValueError:
        raise CannotOpen(UNREADABLE) from None
    # Otherwise a piece of the password would be taken for the host, and shown in errors.
    if address.count("@") != min(1, parts.netloc.count("@")):
        raise CannotOpen(UNREADABLE)
    return f"PostgreSQL at {parts.netloc.rpartition('@')[2]}{parts.path}"


class Link:
    """Up to `size` connections, each made when it is first needed and dropped at its first fault.

    asyncpg's own pool waits for a cancelled query to be confirmed, which a hung database never does.
    """

    def __init__(
        self, address: str, size: int = 1, prepare: Callable[[Connection], Awaitable[None]] | None = None
    ) -> None:
        self._address = address
        self._prepare = prepare
        self._turns = asyncio.Semaphore(size)
        self._idle: list[Connection] = []
        self._closed = False

    @asynccontextmanager
    async def connection(self, patient: bool = False) -> AsyncIterator[Connection]:
        try:
            async with asyncio.timeout(None if patient else TIMEOUT_S), self._turns:
                connection = await self._take()
                try:
                    yield connection
                except BaseException:
                    connection.terminate()
                    raise
                if self._closed:
                    connection.terminate()
                else:
                    self._idle.append(connection)
        except TimeoutError:
            raise Unavailable("the database does not answer") from None
        except FAULTS as error:
            # Only the first line: the details may quote a row.
            raise Unavailable(str(error).partition("\n")[0] or type(error).__name__) from error

    async def run(self, sql: str, *values: object) -> Rows:
        async with self.connection() as connection:
            return [tuple(row) for row in await connection.fetch(sql, *values)]

    def close(self) -> None:
        self._closed = True
        while self._idle:
            self._idle.pop().terminate()

    async def _take(self) -> Connection:
        if self._closed:
            raise Unavailable("the store is closed")
        while self._idle:
            connection = self._idle.pop()
            if not connection.is_closed():
                return connection
        connection = await asyncpg.connect(
            self._address,
            timeout=TIMEOUT_S,
            server_settings={
                "application_name": "slaphappy",
                # Whatever the database's default, a commit means that it is on disk.
                "synchronous_commit": "on",
                # So that neither a query nor a frozen server holds locks once we have stopped waiting.
                "statement_timeout": str(int(TIMEOUT_S * 1000)),
                "idle_in_transaction_session_timeout": str(int(TIMEOUT_S * 1000)),
                # A plan made while a table is small would otherwise go on scanning it as it grows.
                "enable_seqscan": "off",
                "jit": "off",
            },
        )
        try:
            if self._prepare:
                await self._prepare(connection)
        except BaseException:
            connection.terminate()
            raise
        return connection
