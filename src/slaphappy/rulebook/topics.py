"""Everything that the chat can talk about."""

from functools import cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from slaphappy.engine.referee import FOLLOWS, GONE, NUMBER, PAIR, PLAYERS, UNREAD, Facts
from slaphappy.rulebook import sources

# The topics of questions that no rule covers, and the one that asks for the feed.
UNCOVERED, LATEST = ("unwritten", "off-topic"), "latest"
# The topic of a question that describes cards or a score.
POSITION = "position"
# What a question on any other topic may ask for.
SENSES = ("open", "yes", "no", "if_number", "if_enough", "if_so", "if_not")


class Topic(Struct, frozen=True, forbid_unknown_fields=True):
    """Its id is its message's, and begins with its rule's number if it has one."""

    # Other rules that it draws on, and a part of the book with no number that says more.
    also: tuple[str, ...] = ()
    note: str | None = None
    # All that it says is a ruling of ours.
    ours: bool = False
    # Facts that have a sharper answer. The first that holds is used.
    cases: tuple[str, ...] = ()
    # The fact that a question's number is compared with.
    number: str = ""
    # The fact that a question may hang on, and those that deny it.
    so: str = ""
    not_so: tuple[str, ...] = ()

    def verdict(self, sense: str, number: int | None, facts: Facts) -> bool | None:
        if sense in ("if_number", "if_enough"):
            if number is None or not isinstance(wanted := facts.get(self.number), int):
                return None
            return number == wanted or (sense == "if_enough" and number > wanted)
        if sense in ("if_so", "if_not"):
            known = self.so in facts or not facts.keys().isdisjoint(self.not_so)
            return (self.so in facts) == (sense == "if_so") if known else None
        return {"yes": True, "no": False}.get(sense)


class Positions(Struct, frozen=True, forbid_unknown_fields=True):
    """What may be asked about a position, and the marks that its words may have."""

    senses: str = ""
    marks: str = ""
    cards: tuple[str, ...] = ()


class Fortunes(Struct, frozen=True, forbid_unknown_fields=True):
    """Who loses or gains by each kind of news, and the concepts by which a question asks after that."""

    loses: dict[str, Literal["seat", "other"]] = {}
    gains: dict[str, Literal["seat", "other"]] = {}
    loss: str = ""
    prize: str = ""


class Topics(Struct, frozen=True, forbid_unknown_fields=True):
    topics: dict[str, Topic]
    # Marks that a question on any topic may have.
    marks: str = ""
    position: Positions = Positions()
    news: Fortunes = Fortunes()

    @property
    def cards(self) -> frozenset[str]:
        return frozenset(" ".join(self.position.cards).split())

    def senses_of(self, topic: str) -> tuple[str, ...]:
        if topic == POSITION:
            return (*self.position.senses.split(), UNREAD)
        so, number = self.topics[topic].so, self.topics[topic].number
        needs = {"if_so": so, "if_not": so, "if_number": number, "if_enough": number}
        return tuple(sense for sense in SENSES if needs.get(sense, True))

    def marks_of(self, topic: str) -> tuple[str, ...]:
        """Those that any topic has come first."""
        own = self.position.marks.split() if topic == POSITION else ()
        return (FOLLOWS, PLAYERS, PAIR, GONE, NUMBER, *self.marks.split(), *own)


@cache
def topics_for(game: str) -> Topics:
    shared, own = (
        sources.read(at / "topics.toml", Topics) for at in (sources.SHARED, sources.folder_of(game))
    )
    return replace(own, topics=own.topics | shared.topics)
