"""Each version of the rules. Stored games name theirs, so a change adds a version and edits none."""

from typing import NamedTuple


class Edition(NamedTuple):
    wrong_slap_buries: int
    bouncer_buries: int
    wedgie_buries: int


EDITIONS = {1: Edition(wrong_slap_buries=2, bouncer_buries=3, wedgie_buries=2)}
NEWEST = EDITIONS[max(EDITIONS)]
