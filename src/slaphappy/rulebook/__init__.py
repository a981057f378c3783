"""Each game's rulebook, and the chat that answers questions from it."""
