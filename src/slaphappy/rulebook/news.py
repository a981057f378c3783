"""Answering from the table's feed: "what just happened?" and "why did I lose three cards?"."""

import re
from collections.abc import Sequence

from slaphappy.engine.moves import News
from slaphappy.rulebook.table import Table
from slaphappy.rulebook.topics import Fortunes


def asks_for_latest(words: Sequence[str]) -> bool:
    """The model reads no tenses, so it cannot tell "who just scored" from "who scores"."""
    return "happened" in words or {"who", "just"} <= {*words}


def asked_after(fortunes: Fortunes, words: Sequence[str], table: Table, named: int | None) -> News | None:
    """The loss or gain that the question asks after, if it does, and the feed still has it."""
    loss, prize = "|".join(fortunes.loss.split()), "|".join(fortunes.prize.split())

    def find(pattern: str) -> re.Match[str] | None:
        return re.search(rf"(?<!\S)(?:{pattern})(?!\S)", " ".join(words))

    count = find(r"\d+")
    looks_back = find("why|happened|where .*go|(?:who|what) (?:take|steal)") or (
        count and not find("is|can|must|howmany")
    )
    about_me = bool(find("i|my")) and table.seat is not None
    if not looks_back or find("if|not|whatif|when|for") or not (find("i|my|someone")):
        return None
    lost = bool(find(rf"(?:{loss})(?! (?!card|point|pile|\d|[,?])\S)|my (?:\d )?card"))
    if not lost and not (find("get|take|win") and find(prize)):
        return None
    # In "why did Bo take my card" the loser is the asker, and the gainer is Bo.
    seat = table.seat if about_me and (lost or named is None) else named
    roles = fortunes.loses if lost else fortunes.gains
    befell = [(news, getattr(news, roles[news.kind])) for news in reversed(table.feed) if news.kind in roles]
    found = [news for news, whom in befell if (whom == seat if seat is not None else whom != table.seat)]
    if count:
        found.sort(key=lambda news: (1 if news.count is None else news.count) != int(count[0]))
    return found[0] if found else None
