"""What any game is: moves, chance, races against the clock, views, errors and records."""
