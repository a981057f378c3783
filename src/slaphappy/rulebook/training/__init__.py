"""Training the chat's model, which only developers do. None of this is in the wheel."""
