"""Does tapping blind pay? `make bench-guessing`."""
