"""What a room's players were told, and how that compares with its log."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field

import msgspec

from slaphappy.engine import record
from slaphappy.games import GAMES
from slaphappy.room import views
from slaphappy.room.log import history
from slaphappy.room.log.events import Entry
from slaphappy.room.log.evolve import UNOPENED, apply
from slaphappy.room.state import Room
from slaphappy.room.timing import Timing
from slaphappy.server.limits.tokens import key_of


@dataclass
class Told:
    tokens: list[str] = field(default_factory=list)
    # The ids of commands.
    acknowledged: set[int] = field(default_factory=set)
    refused: set[int] = field(default_factory=set)
    # By entry number: each member who was sent a view of it, and that view's fingerprint.
    views: defaultdict[int, set[tuple[int, int]]] = field(default_factory=lambda: defaultdict(set))


def fingerprint(play: object, hands: object) -> int:
    # To a browser, 430 and 430.0 are one number.
    plain = json.loads(msgspec.json.encode([play, hands]), parse_int=float)
    return hash(msgspec.json.encode(plain, order="sorted"))


def audit(told: Told, log: list[Entry], timing: Timing) -> Counter[str]:
    """Lost is a command that was acknowledged, a view that was shown or a seat that was given, and that
    the log does not bear out. Doubled is a command stored twice, or stored although it was refused.

    A bot's or a timer's move has no id. One that was doubled breaks the rules, which ends the fold early.
    """
    stored = Counter(entry.id for entry in log if entry.id)
    doubled = stored.total() - len(stored) + len(told.refused & stored.keys())
    room, borne_out = UNOPENED, 0
    for entry in log:
        try:
            room = apply(room, entry)
        except Exception:
            doubled += 1
            break
        borne_out += sum(seen == _view(room, member, timing) for member, seen in told.views.get(room.seq, ()))
    shown = sum(map(len, told.views.values()))
    no_seat = sum(room.member_with(key_of(token)) is None for token in told.tokens)
    return Counter(
        acknowledged=len(told.acknowledged),
        views=shown,
        entries=len(log),
        lost=len(told.acknowledged - stored.keys()) + shown - borne_out + no_seat,
        doubled=doubled,
        games=len(room.games),
        finished=_is_won(room, log),
    )


def _view(room: Room, member: int, timing: Timing) -> int:
    return fingerprint(views.play_view(room, timing), views.hand_views(room, views.party(room, member)))


def _is_won(room: Room, log: list[Entry]) -> bool:
    if room.match is None or not room.match.over:
        return False
    replayed = record.replay(history.game_record(log[: room.seq]), GAMES)
    return replayed.position.winner is not None


def control(told: Told, log: list[Entry], timing: Timing) -> Counter[str]:
    """The same check on two spoiled copies of the log: one lacks its last entry, one repeats a command."""
    last_command = max(index for index, entry in enumerate(log) if entry.id)
    repeated = [*log[: last_command + 1], *log[last_command:]]
    return Counter(
        control_lost=audit(told, log[:-1], timing)["lost"],
        control_doubled=audit(told, repeated, timing)["doubled"],
    )
