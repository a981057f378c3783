"""Copying a SQLite store while its server runs."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from slaphappy.engine.errors import BadInput
from slaphappy.store.sqlite_file import DATABASE, connect_read_only, explained, version_of


class CannotBackUp(BadInput):
    """There is nothing to copy, or the copy cannot be written."""


def back_up(data: Path, copy: Path) -> None:
    """Make `copy` a new data folder that holds `data` as it was at one moment.

    It is a folder because a lone file, put back beside a later write-ahead log, would be ruined by it.
    """
    source = data / DATABASE
    with explained(source):
        if not source.is_file():
            raise CannotBackUp(f"There is no {DATABASE} in {data}. Name the server's folder with --data.")
        with closing(connect_read_only(source)) as db:
            version_of(db, source)
            _write(db, copy)


def _write(db: sqlite3.Connection, copy: Path) -> None:
    try:
        copy.mkdir(mode=0o700, parents=True)
    except FileExistsError:
        raise CannotBackUp(f"{copy} already exists. Name a new folder for the backup.") from None
    except OSError as error:
        raise CannotBackUp(f"Cannot create {copy}: {error.strerror}.") from None
    # Under another name until it is whole, so that half a backup is never taken for one.
    partial = copy / f"{DATABASE}.partial"
    try:
        with closing(sqlite3.connect(partial)) as target:
            target.execute("PRAGMA fullfsync = ON")
            db.backup(target)
        partial.rename(copy / DATABASE)
    except (sqlite3.Error, OSError) as error:
        shutil.rmtree(copy, ignore_errors=True)
        raise CannotBackUp(f"Cannot write the backup in {copy}: {error}.") from None
