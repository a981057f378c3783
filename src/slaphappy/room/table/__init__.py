"""The people in a room, their seats and the host's choices."""
