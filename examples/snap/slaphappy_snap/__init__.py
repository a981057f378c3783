"""Snap: flip in turn, and be first to slap two of a kind."""
