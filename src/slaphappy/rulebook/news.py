"""Answering from the table's feed: "what just happened?" and "why did I lose three cards?"."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from slaphappy.engine.moves import News
from slaphappy.rulebook import sources
from slaphappy.rulebook.table import Table

Role = Literal["seat", "other"]

# Asking after something that has happened, and not after what would.
_LOOKING_BACK = re.compile(
    r"\b(?:whyd?(?! (?:do|does|would|should)\b)|how come|how did|where did|what happened|what took|who took"
    r"|who stole|what for|(?:lost|buried) \d(?: cards?)?$)\b"
)
_LOSS = (
    r"los[et](?! (?:the|that)\b)|losing|penal\w+|punish\w*|down \d|minus|fewer"
    r"|less|shr[aiu]nk|stole\w*|gone|missing|disappear\w*|vanish\w*|pay|(?:my|his|her) (?:\d )?cards?"
)
_GAIN = r"\b(?:g[eo]t|take|took|w[io]n|gain|score)\b.*\b"
_LATEST = re.compile(
    r"(?:wait |huh )?(?:what (?:just happened|happened|was that(?: for)?)"
    r"|who (?:just )?(?:won|scored|took|got)(?: that(?: 1| pile| point)?| it| the last (?:turn|point))"
    r"|who just (?:won|scored|(?:took|got|won) the (?:pile|point)))(?: there| just now)?"
)
_UNREAL = re.compile(r"\b(?:not|if)\b")
_COUNT = re.compile(r"\b(\d{1,2})\b")


class Telling(Struct, frozen=True, forbid_unknown_fields=True):
    says: str
    loses: Role | None = None
    gains: Role | None = None


class Told(NamedTuple):
    text: str
    rule: str


def asks_for_latest(words: Sequence[str]) -> bool:
    """The model reads no tenses, so it cannot tell "who just scored" from "who scores"."""
    return bool(_LATEST.fullmatch(" ".join(words)))


def tellings_for(game: str) -> dict[str, Telling]:
    return sources.read(sources.folder_of(game) / "news.toml", dict[str, Telling])


class Feed:
    def __init__(self, tellings: dict[str, Telling], table: Table, names: Sequence[str]) -> None:
        self._tellings, self._seat, self._names = tellings, table.seat, names
        self._newest_first = [news for news in reversed(table.feed) if news.kind in tellings]

    def latest(self) -> Told | None:
        """The last thing that happened, after the one before it, which is often its cause."""
        if not self._newest_first:
            return None
        return Told(" ".join(map(self._retell, self._newest_first[1::-1])), self._newest_first[0].rule)

    def explain(self, words: Sequence[str], named: int | None, loss: str, prize: str) -> Told | None:
        """The loss or gain that the question asks after, if it does, and the feed still has it."""
        text = " ".join(words)
        if not _LOOKING_BACK.search(text) or _UNREAL.search(text):
            return None
        about_me = not {"i", "me", "my"}.isdisjoint(words) and self._seat is not None
        if (
            not about_me
            and named is None
            and {"i", "my", "he", "she", "they", "his", "her"}.isdisjoint(words)
        ):
            return None
        lost = bool(re.search(rf"\b(?:{_LOSS}|{loss})\b", text))
        if not lost and not re.search(rf"{_GAIN}(?:{prize})\b", text):
            return None
        # In "why did Bo take my card" the loser is the asker, and the gainer is Bo.
        seat = self._seat if about_me and (lost or named is None) else named
        found = [news for news in self._newest_first if self._befell(news, seat, lost)]
        if count := _COUNT.search(text):
            found.sort(key=lambda news: (1 if news.count is None else news.count) != int(count[1]))
        return Told(self._retell(found[0]), found[0].rule) if found else None

    def _befell(self, news: News, seat: int | None, lost: bool) -> bool:
        telling = self._tellings[news.kind]
        role = telling.loses if lost else telling.gains
        if role is None:
            return False
        return bool(getattr(news, role) == seat if seat is not None else getattr(news, role) != self._seat)

    def _retell(self, news: News) -> str:
        says = self._tellings[news.kind].says
        return says.format(
            seat="You" if news.seat == self._seat and says.startswith("{seat}") else self._name(news.seat),
            other=self._name(news.other),
            count=news.count,
            cards={0: "no cards", 1: "1 card"}.get(news.count or 0, f"{news.count} cards"),
        )

    def _name(self, seat: int | None) -> str:
        if seat is None:
            return ""
        return "you" if seat == self._seat else self._names[seat]
