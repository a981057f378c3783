"""Measurements. `make bench-NAME` runs one."""
