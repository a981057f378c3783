"""The commands. Each imports what it needs only when it runs, so that all but `serve` start quickly."""

import io
import os
import sys
from typing import Annotated

import typer

from slaphappy import __version__
from slaphappy.cli import backup, deck, replay, rules, serve, simulate
from slaphappy.engine.errors import BadInput
from slaphappy.engine.text import one_line

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(replay.replay)
app.command()(simulate.simulate)
app.command()(rules.rules)
app.command()(rules.ask)
app.command()(backup.backup)
app.add_typer(deck.app, name="deck")


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"slaphappy {__version__}")
        raise typer.Exit


@app.callback()
def slaphappy(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Party card games on everyone's phones. With no command, it runs `serve`."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A console that lacks a character shows an escape for it, rather than ending the command.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    args = sys.argv[1:]
    if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
        args = ["serve", *args]
    try:
        sys.exit(app(args, prog_name="slaphappy", standalone_mode=False))
    except BadInput as error:
        _fail(str(error), 1)
    except typer.TyperException as error:
        _fail(error.format_message(), 2)
    except (typer.Abort, KeyboardInterrupt):
        sys.exit(130)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(message: str, status: int) -> None:
    print(f"slaphappy: {one_line(message)}", file=sys.stderr)
    sys.exit(status)
