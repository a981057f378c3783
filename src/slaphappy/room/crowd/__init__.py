"""The part that everyone in the room has, with a seat or without: the line, laughs, glory and talk."""
