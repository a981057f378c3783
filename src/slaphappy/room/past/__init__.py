"""What a table remembers. All of it follows from the log, and none of it grows without bound."""
