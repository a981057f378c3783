"""How often the rules chat cites the right rule first."""
