"""Deck files: `formats` turns them into tables, `proposal` says what those hold, and `cards` takes it."""

from slaphappy.decks.limits import BadDeck
from slaphappy.decks.reading import Pack, Reading, read_bytes, read_file, read_files

__all__ = ["BadDeck", "Pack", "Reading", "read_bytes", "read_file", "read_files"]
