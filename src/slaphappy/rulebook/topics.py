"""Everything that the chat can talk about, and the sample questions for each, in any language."""

from functools import cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from slaphappy.rulebook import sources

# The topics of questions that no rule covers, and the one that asks for the feed.
UNCOVERED, LATEST = ("unwritten", "off-topic"), "latest"


class Topic(Struct, frozen=True, forbid_unknown_fields=True):
    """Its id is its message's, and begins with its rule's number if it has one."""

    # Other rules that it draws on, and a part of the book with no number that says more.
    also: tuple[str, ...] = ()
    note: str | None = None
    # All that it says is a ruling of ours.
    ours: bool = False
    # It is printed, but for the parts that these concepts name, which are our rulings.
    printed_but: str | None = None
    # Facts that have a sharper answer. The first that holds is used.
    cases: tuple[str, ...] = ()
    # Claims, with commas between, that this topic's answer confirms or denies.
    yes: str = ""
    no: str = ""


class Fortunes(Struct, frozen=True, forbid_unknown_fields=True):
    """Who loses or gains by each kind of news, and the concepts by which a question asks after that."""

    loses: dict[str, Literal["seat", "other"]] = {}
    gains: dict[str, Literal["seat", "other"]] = {}
    loss: str = ""
    prize: str = ""


class Topics(Struct, frozen=True, forbid_unknown_fields=True):
    topics: dict[str, Topic]
    # The things that a question can be about, which a follow-up inherits.
    subjects: str = ""
    # Concepts that can turn a yes into a no.
    loaded: str = ""
    # Concepts that the model need not tell apart, and broader ones that it also learns from.
    alike: dict[str, str] = {}
    kinds: dict[str, str] = {}
    news: Fortunes = Fortunes()

    def general(self, concept: str) -> str:
        return next((name for name, members in self.alike.items() if concept in members.split()), concept)


@cache
def topics_for(game: str) -> Topics:
    shared, own = (
        sources.read(at / "topics.toml", Topics) for at in (sources.SHARED, sources.folder_of(game))
    )
    kinds = {
        kind: f"{shared.kinds.get(kind, '')} {own.kinds.get(kind, '')}" for kind in shared.kinds | own.kinds
    }
    return replace(
        own, topics=own.topics | shared.topics, loaded=f"{shared.loaded} {own.loaded}", kinds=kinds
    )


def samples(game: str, language: str) -> list[tuple[str, str]]:
    """Each sample question, with its topic."""
    return [
        (question, topic)
        for folder in sources.folders(game, language)
        for file in sorted(folder.glob("questions/*.toml"))
        for topic, lines in sources.read(file, dict[str, str]).items()
        for question in lines.splitlines()
        if question
    ]
