"""Whether the fastest hand still wins over long polling."""
