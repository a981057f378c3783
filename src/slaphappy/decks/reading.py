"""What reading a file gives, and the rules that hold for a card in any format."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from slaphappy.decks.card_text import BLANK, has_controls, plain, plain_name, quoted
from slaphappy.decks.limits import MOST_CHARACTERS, MOST_TEXTS, TOO_MANY, Allowance, BadDeck
from slaphappy.engine.deck import LONGEST_TEXT, Deck, sameness

Half = Literal["situation", "reaction"]
HALVES: tuple[Half, Half] = ("situation", "reaction")


class Pack(Struct, frozen=True):
    """A part of a file that can be chosen by name. Its counts include any cards that get left out."""

    name: str
    situations: int
    reactions: int
    chosen: bool


class Reading(Struct, frozen=True):
    deck: Deck
    warnings: tuple[str, ...] = ()
    packs: tuple[Pack, ...] = ()


class Gatherer:
    """Takes texts from a format's reader, keeps those that make cards, and says why not of the rest."""

    def __init__(self, wanted_packs: Sequence[str] = ()) -> None:
        self._wanted = {sameness(plain_name(name)): name for name in wanted_packs}
        self._name = ""
        self._packs: list[Pack] = []
        self._warnings: list[str] = []
        self._texts: dict[Half, list[str]] = {half: [] for half in HALVES}
        self._first_seen: dict[Half, dict[str, str]] = {half: {} for half in HALVES}
        self._spicy: set[str] = set()
        self._offered = 0
        # A small workbook can repeat one long text over and over.
        self._characters = Allowance(MOST_CHARACTERS, "characters")

    def name(self, name: object) -> None:
        """Name the deck, unless it has a name already."""
        if isinstance(name, str) and not self._name:
            self._name = plain_name(name)

    def warn(self, place: str, what: str) -> None:
        self._warnings.append(f"{place[:1].upper()}{place[1:]}: {what}.")

    def pack(self, name: str, situations: int, reactions: int) -> bool:
        """Note a pack, and say whether its cards are wanted."""
        if len(self._packs) >= MOST_TEXTS:
            raise BadDeck(TOO_MANY)
        name = plain_name(name) or f"Pack {len(self._packs) + 1}"
        chosen = not self._wanted or sameness(name) in self._wanted
        self._packs.append(Pack(name, situations, reactions, chosen))
        return chosen

    @property
    def wants_every_pack(self) -> bool:
        return not self._wanted

    def leave_out(self, place: str, what: str, why: str) -> None:
        self._count()
        self.warn(place, f"left out {what}, as {why}")

    def add(self, half: Half, raw: str, place: str, answers: int | None = None, spicy: bool = False) -> None:
        """`answers` is how many the card asks for, where the file says. Otherwise its blanks tell."""
        self._characters.spend(len(raw))
        text = plain(raw)
        if not text:
            if has_controls(raw):
                self.leave_out(place, f"a {half}", "it is nothing but control characters")
            return
        key = sameness(text)
        if why := self._objection(half, text, key, answers):
            self.leave_out(place, quoted(text), why)
            return
        self._count()
        if has_controls(raw):
            self.warn(place, f"removed control characters from {quoted(text)}")
        self._first_seen[half][key] = place
        self._texts[half].append(text)
        if spicy:
            self._spicy.add(text)

    def finish(self, fallback_name: str) -> Reading:
        self._check_wanted_packs()
        situations, reactions = (tuple(self._texts[half]) for half in HALVES)
        if not situations and not reactions:
            raise BadDeck(" ".join(["The file holds no cards that can be played.", *self._warnings[:1]]))
        for half in HALVES:
            if not self._texts[half]:
                self._warnings.append(f"There are no {half}s, so this deck plays only mixed with another.")
        name = self._name or plain_name(fallback_name) or "My deck"
        deck = Deck(name, situations, reactions, frozenset(self._spicy))
        return Reading(deck, tuple(self._warnings), tuple(self._packs))

    def _objection(self, half: Half, text: str, key: str, answers: int | None) -> str | None:
        if len(text) > LONGEST_TEXT:
            return f"it is over {LONGEST_TEXT} characters"
        needed = text.count(BLANK) if answers is None else answers
        if half == "situation" and needed > 1:
            return f"it needs {needed} answers"
        if first := self._first_seen[half].get(key):
            return f"it repeats {first}"
        return None

    def _count(self) -> None:
        self._offered += 1
        if self._offered > MOST_TEXTS:
            raise BadDeck(TOO_MANY)

    def _check_wanted_packs(self) -> None:
        known = {sameness(pack.name) for pack in self._packs}
        for key, name in self._wanted.items():
            if key not in known:
                near = [pack for pack in self._packs if key in sameness(pack.name)] or self._packs
                names = ", ".join(quoted(pack.name) for pack in near[:5]) + (" and more" if near[5:] else "")
                raise BadDeck(f"There is no pack named {quoted(name)}. The file has {names or 'no packs'}.")
