"""Does the fastest hand win, on any link? `make bench-fairness`. docs/fair-slaps.md has the method."""
