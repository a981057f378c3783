"""Every wait that a room makes, in milliseconds."""

from msgspec import Struct

from slaphappy.protocol.views import Pace

# The bounds on a slap's time. docs/fair-slaps.md explains them.
QUICKEST_SLAP = 100
SLACK = 100
LONGEST_ROUND_TRIP = 400
# A wrong slap this early on a card that covered a chance was meant for that chance.
SLOW_HAND = 150


class Timing(Struct, frozen=True):
    # How long a card stays on top at least, by pace. With 0, no slap is waited for.
    relaxed: int = 1400
    normal: int = 900
    frantic: int = 600
    # A flip is revealed this long after it is decided: half the slowest round trip and a margin, capped.
    lead_margin: int = 80
    longest_lead: int = 200
    # The same for a card that is shown afresh after a pause or a restart.
    lead_after_break: int = 1500
    # The lag beyond the slack that a player is believed, and how much of it each millisecond gives back.
    allowance: int = 800
    allowance_refill: float = 0.01
    # Time for the how-to, before bots move and timers run. A person may open play sooner.
    opening: int = 6000
    # Time to enjoy a pile before the next flip.
    rest: int = 1600
    # How long a seat waits for a lost connection before autopilot plays it.
    grace: int = 10_000
    # The same for the host's role. In the lobby, a host is often off in another app, sending the link.
    host_grace: int = 20_000
    host_grace_in_lobby: int = 90_000
    # A spectator gets the role only once every player has been away this long.
    host_grace_for_spectators: int = 120_000
    # After this long, anyone may skip whoever is waited for, or end a pause: the host may be the idle one.
    anyone_may: int = 60_000
    rescue_code_lasts: int = 600_000
    # Scales how long bots think, and how long a game waits for an idle person.
    thinking: float = 1.0
    patience: float = 1.0

    def beat(self, pace: Pace) -> int:
        return self.normal if pace == "normal" else self.relaxed if pace == "relaxed" else self.frantic
