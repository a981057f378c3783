"""Each version of the rules. Stored games name theirs, so a change adds a version and edits none."""

from typing import Literal, NamedTuple

WrongSlap = Literal["half_pile", "bury", "sit_out", "none"]


class Edition(NamedTuple):
    # The price of a wrong slap where the options name none (S9).
    wrong_slap: WrongSlap
    wrong_slap_buries: int
    bouncer_buries: int
    wedgie_buries: int
    # Whether whoever takes a pile of one card flips next, and so can win one Yoga Pants for ever.
    lone_card_leads: bool


EDITIONS = {
    1: Edition("bury", wrong_slap_buries=2, bouncer_buries=3, wedgie_buries=2, lone_card_leads=True),
    2: Edition("half_pile", wrong_slap_buries=2, bouncer_buries=3, wedgie_buries=2, lone_card_leads=False),
}
NEWEST = EDITIONS[max(EDITIONS)]
