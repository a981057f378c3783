"""The work on decks that takes long enough to hold up a game. Run as a program, it does one job and ends."""

import sys

import msgspec
from msgspec import Struct

from slaphappy.decks import stored
from slaphappy.decks.export import WRITERS
from slaphappy.decks.limits import MOST_BYTES, MOST_TEXTS, BadDeck
from slaphappy.decks.reading import Pack
from slaphappy.decks.sniffing import read_bytes
from slaphappy.engine.deck import Deck, mix

MOST_WARNINGS_SHOWN = 200
MOST_PACKS_SHOWN = 1000
# The largest deck can still be mixed with a few usual ones.
MOST_MIXED_TEXTS = MOST_TEXTS + 10_000
MOST_STORED_BYTES = 2 * MOST_BYTES
TOO_MUCH = "That is more cards than a room can play at once. Choose fewer decks or packs."


class Read(Struct, tag=True):
    data: bytes
    file_name: str = ""
    packs: tuple[str, ...] = ()


class Blend(Struct, tag=True):
    decks: list[bytes]


class Export(Struct, tag=True):
    deck: bytes
    format: str


Job = Read | Blend | Export


class Outcome(Struct, tag=True):
    # The deck as it is stored, or the exported file.
    data: bytes
    name: str
    # How many situations and reactions it has: in all, and mild ones alone.
    halves: tuple[int, int]
    mild_halves: tuple[int, int]
    # The names of the decks that were mixed.
    sources: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    warning_count: int = 0
    packs: tuple[Pack, ...] = ()


class Refusal(Struct, tag=True):
    message: str


def do(job: Job) -> Outcome:
    match job:
        case Read():
            reading = read_bytes(job.data, job.file_name, job.packs)
            outcome = _outcome(reading.deck, stored.pack(reading.deck))
            outcome.warnings = reading.warnings[:MOST_WARNINGS_SHOWN]
            outcome.warning_count = len(reading.warnings)
            outcome.packs = reading.packs[:MOST_PACKS_SHOWN]
        case Blend():
            decks = [stored.unpack(data) for data in job.decks]
            # Under its own name, a deck that is played alone is stored no second time.
            mixed = mix(decks[0].name if len(decks) == 1 else "Mix", decks)
            outcome = _outcome(mixed, stored.pack(mixed))
            outcome.sources = tuple(deck.name for deck in decks)
        case Export():
            deck = stored.unpack(job.deck)
            return _outcome(deck, WRITERS[job.format](deck))
    if sum(outcome.halves) > MOST_MIXED_TEXTS or len(outcome.data) > MOST_STORED_BYTES:
        raise BadDeck(TOO_MUCH)
    return outcome


def _outcome(deck: Deck, data: bytes) -> Outcome:
    situations, reactions = (
        sum(text not in deck.spicy for text in half) for half in (deck.situations, deck.reactions)
    )
    return Outcome(data, deck.name, (len(deck.situations), len(deck.reactions)), (situations, reactions))


def _main() -> None:
    job: Job = msgspec.msgpack.decode(sys.stdin.buffer.read(), type=Job)
    try:
        result: Outcome | Refusal = do(job)
    except BadDeck as refusal:
        result = Refusal(str(refusal))
    sys.stdout.buffer.write(msgspec.msgpack.encode(result))


if __name__ == "__main__":
    _main()
