"""The tables, and the steps that bring older data up to date.

To change the schema, add a step to the end of MIGRATIONS, and never edit one that was released.
The version is the number of steps taken. All that are due run in one transaction.
"""

from typing import NamedTuple

from slaphappy.store.base import CannotOpen


class Migration(NamedTuple):
    """SQL for both databases, in which {bytes} is the binary type, then each one's own."""

    both: tuple[str, ...] = ()
    sqlite: tuple[str, ...] = ()
    postgres: tuple[str, ...] = ()


MIGRATIONS = [
    Migration(
        both=(
            "CREATE TABLE slaphappy (version INTEGER NOT NULL)",
            "INSERT INTO slaphappy VALUES (0)",
            """CREATE TABLE rooms (
                room TEXT PRIMARY KEY, head BIGINT NOT NULL, touched DOUBLE PRECISION NOT NULL,
                kept BOOLEAN NOT NULL DEFAULT FALSE)""",
            """CREATE TABLE entries (
                room TEXT NOT NULL, seq BIGINT NOT NULL, checksum BIGINT NOT NULL, entry {bytes} NOT NULL,
                PRIMARY KEY (room, seq))""",
            """CREATE TABLE snapshots (
                room TEXT PRIMARY KEY, seq BIGINT NOT NULL, checksum BIGINT NOT NULL,
                data {bytes} NOT NULL)""",
            """CREATE TABLE cards (
                digest TEXT PRIMARY KEY, used DOUBLE PRECISION NOT NULL, data {bytes} NOT NULL)""",
            "CREATE TABLE decks (id TEXT PRIMARY KEY, owner TEXT NOT NULL, digest TEXT NOT NULL)",
        ),
        sqlite=("CREATE TABLE inbox (room TEXT, seq BIGINT, checksum BIGINT, entry BLOB, at DOUBLE)",),
        postgres=(
            "CREATE UNLOGGED TABLE servers (server TEXT PRIMARY KEY, seen TIMESTAMPTZ NOT NULL)",
            """CREATE UNLOGGED TABLE rosters (
                room TEXT NOT NULL, server TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
                roster BYTEA NOT NULL, PRIMARY KEY (room, server))""",
        ),
    ),
    # Version 1 held a server's latest entries in `inbox`. OR IGNORE: a damaged row is a gap in its own log.
    Migration(
        sqlite=(
            "INSERT OR IGNORE INTO entries SELECT room, seq, checksum, entry FROM inbox",
            """INSERT OR IGNORE INTO rooms (room, head, touched)
               SELECT room, max(seq), max(at) FROM inbox WHERE TRUE GROUP BY room
               ON CONFLICT (room)
               DO UPDATE SET head = max(head, excluded.head), touched = excluded.touched""",
            "DROP TABLE inbox",
        )
    ),
    # A table that has finished a game is kept longer.
    Migration(both=("ALTER TABLE rooms ADD COLUMN lasting BOOLEAN NOT NULL DEFAULT FALSE",)),
]


def refuse_newer(version: int, place: str) -> None:
    if version > len(MIGRATIONS):
        raise CannotOpen(
            f"{place} was written by a newer slaphappy (schema {version}, and this one knows "
            f"{len(MIGRATIONS)}). It was left as it is: upgrade slaphappy."
        )


def upgrade(version: int, *, postgres: bool) -> list[str]:
    """The statements that take a database from `version` to the current one."""
    statements: list[str] = []
    for number, step in enumerate(MIGRATIONS[version:], version + 1):
        statements += [sql.replace("{bytes}", "BYTEA" if postgres else "BLOB") for sql in step.both]
        statements += step.postgres if postgres else step.sqlite
        statements.append(f"UPDATE slaphappy SET version = {number}")
    return statements
