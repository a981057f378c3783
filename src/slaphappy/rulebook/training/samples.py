"""The sample questions, each with its topic, its sense, and the marks on its words."""

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from slaphappy.engine.referee import FOLLOWS, Word
from slaphappy.rulebook import sources
from slaphappy.rulebook.lexicon import Lexicon
from slaphappy.rulebook.topics import POSITION, Topics, topics_for

_MARKED = re.compile(r"(.*?)(?:\[([^\[\]]*)\]|$)")
# A mark after one of these is its number's: "3rd", "+2s".
_ENDINGS = ("st", "nd", "rd", "th", "s")


class Sample(NamedTuple):
    topic: str
    sense: str
    # As it is written: "can three[players] of us play? >> and who starts?"
    text: str

    @property
    def plain(self) -> str:
        return "".join(before for before, _ in _MARKED.findall(self.text))

    def words(self, lexicon: Lexicon) -> list[Word]:
        found: list[Word] = []
        for question in self.text.split(FOLLOWS):
            found += [Word(FOLLOWS, frozenset([FOLLOWS]))] if found else []
            for before, marks in _MARKED.findall(question):
                found += map(Word, lexicon.words(before))
                if marks and found:
                    at = -2 if found[-1].text in _ENDINGS and found[-2].text.isdecimal() else -1
                    found[at] = Word(found[at].text, found[at].marks | {*marks.split()})
        return found

    def faults(self, topics: Topics) -> Iterator[str]:
        if self.topic not in (*topics.topics, POSITION):
            yield f"there is no topic {self.topic}"
        elif self.sense not in topics.senses_of(self.topic):
            yield f"{self.topic} has no sense {self.sense}"
        for _, marks in _MARKED.findall(self.text):
            for mark in {*marks.split()} - {*topics.marks_of(self.topic)}:
                yield f"{self.topic} has no mark {mark}"


def in_file(file: Path) -> list[Sample]:
    return [
        Sample(topic, sense, text)
        for topic, senses in sources.read(file, dict[str, dict[str, str]]).items()
        for sense, lines in senses.items()
        for text in lines.splitlines()
        if text
    ]


def samples(game: str, language: str) -> list[Sample]:
    folders = sources.folders(game, language)
    return [each for at in folders for file in sorted(at.glob("questions/*.toml")) for each in in_file(file)]


def digest() -> str:
    """Of the English samples and the marks. A language's own samples are a help, but no must."""
    taught = [
        (samples(game, sources.ENGLISH), topics_for(game).marks_of(POSITION))
        for game in sorted(sources.with_chats())
    ]
    return hashlib.sha256(msgspec.json.encode(taught)).hexdigest()
