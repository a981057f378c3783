"""Protocol 1: every message and body, in both directions. It is only ever added to."""
