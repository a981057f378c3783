"""How the time to read a deck grows with its size."""
