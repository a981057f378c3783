"""Where rooms and decks are kept: SQLite for one server, PostgreSQL for many."""

from importlib.util import find_spec
from pathlib import Path

from slaphappy.store.base import CannotOpen, Store


async def open_store(data: Path, database: str | None) -> Store:
    """Open the PostgreSQL at the address `database`, or else SQLite in the folder `data`."""
    if not database:
        from slaphappy.store.sqlite import SqliteStore

        return await SqliteStore.open(data)
    if not database.startswith(("postgresql://", "postgres://")):
        # Not quoted, as it may hold a password.
        raise CannotOpen("The database's address must look like postgresql://user:password@host/name.")
    if find_spec("asyncpg") is None:
        raise CannotOpen("PostgreSQL needs slaphappy's postgres extra. Add it with: pip install asyncpg")
    from slaphappy.store.postgres import PostgresStore

    return await PostgresStore.open(database)
