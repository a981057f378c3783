"""Carrying messages to and from screens."""
