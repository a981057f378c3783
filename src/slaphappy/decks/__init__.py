"""Reading and writing deck files."""

from slaphappy.decks.limits import BadDeck
from slaphappy.decks.reading import Pack, Reading
from slaphappy.decks.sniffing import read_bytes, read_file

__all__ = ["BadDeck", "Pack", "Reading", "read_bytes", "read_file"]
