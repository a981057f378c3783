"""Telling an open tab that the server has been upgraded under it."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from slaphappy.games import GAMES

_CODE = {".py", ".js", ".css", ".html", ".ftl"}


@cache
def build() -> str:
    """The same on every server that runs the same code."""
    folders = {Path(__file__).parents[1], *(game.folder for game in GAMES.values())}
    files = {path for folder in folders for path in folder.rglob("*") if path.suffix in _CODE}
    return sha256(b"".join(sorted(sha256(path.read_bytes()).digest() for path in files))).hexdigest()[:12]
