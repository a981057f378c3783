"""Decks as JSON or JSON5: ours, JSON Against Humanity and Many Decks."""
