"""`slaphappy backup`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from slaphappy.cli.serve import default_data
from slaphappy.engine.errors import BadInput


def backup(
    folder: Annotated[Path, typer.Argument(help="A new folder for the copy.", readable=False)],
    data: Annotated[
        Path | None,
        typer.Option(
            envvar="SLAPHAPPY_DATA",
            help="Where games are kept.",
            show_default="your user data folder",
            readable=False,
        ),
    ] = None,
) -> None:
    """Copy the saved games and decks. It is safe while the server runs."""
    from slaphappy.store.backup import back_up

    if data is None and os.environ.get("SLAPHAPPY_DATABASE"):
        raise BadInput(
            "SLAPHAPPY_DATABASE is set, so the games are in PostgreSQL: back that up with pg_dump."
        )
    back_up(data or default_data(), folder)
    print(f"Saved in {folder}. To restore it, start the server with that folder as --data.")
