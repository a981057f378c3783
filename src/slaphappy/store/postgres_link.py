"""Connections to PostgreSQL that come back by themselves, and never keep a caller waiting long."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, TypeAlias
from urllib.parse import parse_qs, urlsplit

import asyncpg

from slaphappy.store.base import CannotOpen, Unavailable
from slaphappy.store.tables import Rows

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.Connection[asyncpg.Record]
else:
    Connection = asyncpg.Connection

log = logging.getLogger(__name__)

TIMEOUT_S = 4.0
FAULTS = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
UNREADABLE = (
    "The database's address cannot be read. It must look like postgresql://user:password@host/name, "
    "with any @ / ? or # in the password percent-encoded."
)
# Providers' addresses have these, for libpq or for other libraries. asyncpg would pass them on as settings,
# which the database refuses. Our own heartbeat and TIMEOUT_S do the work of the first line's.
NOT_SETTINGS = frozenset((
    "connect_timeout", "keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count",
    "tcp_user_timeout", "channel_binding", "require_auth", "requirepeer", "gssencmode", "gssdelegation",
    "sslsni", "sslcompression", "sslcertmode", "sslcrldir", "fallback_application_name", "load_balance_hosts",
    "pgbouncer", "supa", "connection_limit", "pool_timeout",
))  # fmt: skip
# Made once connected, as a pooler refuses them as start-up parameters.
SETTINGS = f"""
    -- Whatever the database's default, a commit means that it is on disk.
    SET synchronous_commit = on;
    -- So that neither a query nor a frozen server holds locks once we have stopped waiting.
    SET statement_timeout = {TIMEOUT_S * 1000:.0f};
    SET idle_in_transaction_session_timeout = {TIMEOUT_S * 1000:.0f};
    -- A plan made while a table is small would otherwise go on scanning it as it grows.
    SET enable_seqscan = off;
    SET jit = off"""


def for_asyncpg(address: str) -> str:
    """The address without what asyncpg does not know. Leaving out a safeguard is never silent."""
    place, _, query = address.partition("?")
    asked = parse_qs(query)
    for name in ("channel_binding", "gssencmode", "require_auth", "requirepeer"):
        if asked.get(name, ["prefer"])[-1] not in ("prefer", "disable"):
            log.warning("The database's %s is not checked. Use sslmode=verify-full to be sure of it.", name)
    kept = "&".join(part for part in query.split("&") if part.partition("=")[0] not in NOT_SETTINGS)
    return f"{place}?{kept}" if kept else place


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
            self._address, timeout=TIMEOUT_S, server_settings={"application_name": "slaphappy"}
        )
        try:
            await connection.execute(SETTINGS)
            if self._prepare:
                await self._prepare(connection)
        except BaseException:
            connection.terminate()
            raise
        return connection
