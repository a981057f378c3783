"""The work on decks that takes long enough to hold up a game. Run as a program, it does one job and ends.

A job or an outcome crosses the pipe as a line of JSON and then its data, which the server need not decode.
"""

import sys
from itertools import accumulate, pairwise
from random import Random

import msgspec
from msgspec import Struct

from slaphappy.decks import BadDeck, Pack, read_files, stored
from slaphappy.decks.export import WRITERS
from slaphappy.decks.limits import MOST_BYTES, MOST_TEXTS
from slaphappy.decks.notes import Note, note
from slaphappy.decks.proposal import Choice
from slaphappy.engine.deck import Deck, fingerprint, fingerprints, mix
from slaphappy.protocol.deck_bodies import DeckPart

MOST_WARNINGS_SHOWN = 200
MOST_PACKS_SHOWN = 1000
MOST_PARTS_SHOWN = 40
# The largest deck can still be mixed with a few usual ones.
MOST_MIXED_TEXTS = MOST_TEXTS + 10_000
MOST_STORED_BYTES = 2 * MOST_BYTES
TOO_MUCH = note("too_much")


class Read(Struct, tag=True):
    # Each file's name and size. The last takes all that is left.
    files: list[tuple[str, int]]
    packs: tuple[str, ...] = ()
    choices: dict[int, Choice] = {}
    ask: bool = False
    language: str = "en"


class Blend(Struct, tag=True):
    sizes: list[int]


class Export(Struct, tag=True):
    format: str


class Page(Struct, tag=True):
    """One run of cards, counted from 1. Past the end, it is the last."""

    number: int
    size: int


class Draw(Struct, tag=True):
    """Enough texts of each half for any game, those that a table met longest ago first."""

    count: int
    seen: dict[int, int]
    mild: bool
    seed: int


Job = Read | Blend | Export | Page | Draw


class Outcome(Struct, tag=True):
    name: str
    # How many situations and reactions the whole deck has: in all, and mild ones alone.
    halves: tuple[int, int]
    mild_halves: tuple[int, int]
    # The names of the decks that were mixed.
    sources: tuple[str, ...] = ()
    fingerprints: tuple[bytes, bytes] = (b"", b"")
    warnings: tuple[str, ...] = ()
    # The same, as a screen shows them.
    notes: tuple[str, ...] = ()
    warning_count: int = 0
    packs: tuple[Pack, ...] = ()
    parts: tuple[DeckPart, ...] = ()
    # The deck or the part of it, as it is stored, or the exported file.
    data: bytes = b""


class Refusal(Struct, tag=True):
    why: Note | str


def do(job: Job, data: bytes) -> Outcome:
    if isinstance(job, Read):
        names, sizes = zip(*job.files, strict=True)
        files = list(zip(names, _split(data, sizes), strict=True))
        reading = read_files(files, job.packs, job.choices, job.ask, job.language)
        outcome = _outcome(reading.deck, stored.pack(reading.deck))
        shown, outcome.warning_count = reading.notes[:MOST_WARNINGS_SHOWN], len(reading.notes)
        outcome.warnings, outcome.notes = tuple(map(str, shown)), tuple(n.said(job.language) for n in shown)
        outcome.packs, outcome.parts = reading.packs[:MOST_PACKS_SHOWN], reading.parts[:MOST_PARTS_SHOWN]
    elif isinstance(job, Blend):
        decks = list(map(stored.unpack, _split(data, job.sizes)))
        # Under its own name, a deck that is played alone is stored no second time.
        mixed = mix(decks[0].name if len(decks) == 1 else "Mix", decks)
        outcome = _outcome(mixed, stored.pack(mixed))
        outcome.sources = tuple(deck.name for deck in decks)
        outcome.fingerprints = fingerprints(mixed)
    else:
        deck = stored.unpack(data)
        return _outcome(deck, WRITERS[job.format](deck) if isinstance(job, Export) else _excerpt(job, deck))
    if sum(outcome.halves) > MOST_MIXED_TEXTS or len(outcome.data) > MOST_STORED_BYTES:
        raise BadDeck(TOO_MUCH)
    return outcome


def _split(data: bytes, sizes: "tuple[int, ...] | list[int]") -> list[bytes]:
    return [data[start:end] for start, end in pairwise([0, *accumulate(sizes[:-1]), len(data)])]


def _excerpt(job: Page | Draw, deck: Deck) -> bytes:
    halves = []
    for half in (deck.situations, deck.reactions):
        if isinstance(job, Page):
            start = min(job.number - 1, max(0, deck.size - 1) // job.size) * job.size
            halves.append(half[start : min(deck.size, start + job.size)])
        else:
            texts = [text for text in half if not (job.mild and text in deck.spicy)]
            Random(job.seed + len(halves)).shuffle(texts)
            texts.sort(key=lambda text: job.seen.get(fingerprint(text), 0))
            halves.append(tuple(texts[: job.count]))
    taken = {deck.name, *halves[0], *halves[1]}
    translations = tuple(one for one in deck.translations if one.text in taken)
    return stored.pack(Deck(deck.name, halves[0], halves[1], deck.spicy & taken, translations))


def _outcome(deck: Deck, data: bytes) -> Outcome:
    situations, reactions = (
        sum(text not in deck.spicy for text in half) for half in (deck.situations, deck.reactions)
    )
    halves = len(deck.situations), len(deck.reactions)
    return Outcome(deck.name, halves, (situations, reactions), data=data)


def _main() -> None:
    job: Job = msgspec.json.decode(sys.stdin.buffer.readline(), type=Job)
    result: Outcome | Refusal
    try:
        result = do(job, sys.stdin.buffer.read())
        data, result.data = result.data, b""
    except BadDeck as refusal:
        data, result = b"", Refusal(refusal.why)
    sys.stdout.buffer.writelines([msgspec.json.encode(result), b"\n", data])


if __name__ == "__main__":
    _main()
