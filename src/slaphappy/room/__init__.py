"""A table of people. `decide` turns (state, command, time) into (state, events, deadline), with no I/O."""
