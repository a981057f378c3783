"""A game in progress: actions, waits and autopilot."""
