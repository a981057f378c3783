"""Whether any request holds the event loop, and so every other table, for over 10 ms."""
