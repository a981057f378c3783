"""Opening the data folder: its lock, its database file, and what to say when either is wrong."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from filelock import BaseFileLock, FileLock, Timeout

from slaphappy.store import schema
from slaphappy.store.base import CannotOpen

DATABASE = "slaphappy.db"
LOCK = "slaphappy.lock"


def lock_folder(data: Path) -> BaseFileLock:
    """The system holds this lock, so it ends with the process, however that ends."""
    lock = FileLock(data / LOCK, thread_local=False)
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout:
        raise CannotOpen(
            f"Another slaphappy is using the data folder {data}. Stop it, or choose another with --data."
        ) from None
    except OSError as error:
        reason = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise CannotOpen(f"Cannot write to the data folder {data}: {reason}.") from None
    return lock


def connect(path: Path) -> sqlite3.Connection:
    """Open the database for writing, creating it or bringing it up to date."""
    with explained(path):
        version = 0
        if path.exists():
            with closing(connect_read_only(path)) as reader:
                version = version_of(reader, path)
        db = sqlite3.connect(path, isolation_level=None)
        try:
            _prepare(db, version)
        except BaseException:
            db.close()
            raise
        return db


def connect_read_only(path: Path) -> sqlite3.Connection:
    # Slashes are quoted too, or SQLite would take a network path's machine for a host, and refuse it.
    return sqlite3.connect(
        f"file:{quote(os.fsencode(path), safe='')}?mode=ro", uri=True, isolation_level=None
    )


def version_of(db: sqlite3.Connection, path: Path) -> int:
    """The schema's version, 0 for an empty file. Refuses one that is newer, or not ours."""
    tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
    if not tables:
        return 0
    row = db.execute("SELECT version FROM slaphappy").fetchone() if "slaphappy" in tables else None
    if row is None or not isinstance(row[0], int):
        raise CannotOpen(f"{path} is not a slaphappy database. It was left as it is.")
    schema.refuse_newer(row[0], str(path))
    return row[0]


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise CannotOpen(f"Cannot use {path}: {error}.") from None


def _prepare(db: sqlite3.Connection, version: int) -> None:
    # Damaged text must reach the checks, not fail in the driver.
    db.text_factory = lambda text: text.decode(errors="replace")
    if version == 0:
        # The change to WAL would otherwise use a journal file, and a kill then would leave one
        # that the next start's read-only look could not roll back.
        db.execute("PRAGMA journal_mode = MEMORY")
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    # On macOS, a plain flush stops at the drive's own cache.
    db.execute("PRAGMA fullfsync = ON")
    with db:
        db.execute("BEGIN IMMEDIATE")
        for statement in schema.upgrade(version, postgres=False):
            db.execute(statement)
