"""Splitting a question into plain words, whatever its case, accents, endings and typos."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from math import dist
from string import ascii_lowercase

NUMBER_NAMES = (
    "zero one two three four five six seven eight nine ten eleven twelve "
    "thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
)
NUMBERS = {name: str(number) for number, name in enumerate(NUMBER_NAMES.split())} | {"dozen": "12"}
SHORTEST_MENDED = 4
LONGEST_MENDED = 20
SHORTEST_PARTED = 7
SOUND_ALIKE = ("aeiouy", "csz", "ck", "gj")

_SIGNED = re.compile(r"(?:\+|\bplus) ?(\d|one|two|three|four)(?:s|es)?\b")
_WORD = re.compile(r"[^\W_]+")
_PLURAL = re.compile(r"(?:(?<=\w[hx])|(?<=ss))es$|(?<=\w\w[^su])s$")
_TENSE = re.compile(r"(\w*[aeiouy]\w*?)(?:ing|(?<!e)ed)")
_DOUBLED = re.compile(r"(?<=\w\w([bdgmnprt]))\1$")
# A short stem like this keeps its silent e, or "wine" would be "win" and "here" would be "her".
_SHORT = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")

_KEYS = {
    key: (row, column + row / 2)
    for row, keys in enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm"))
    for column, key in enumerate(keys)
}
_NEIGHBOURS = {
    key: "".join(other for other in _KEYS if dist(_KEYS[key], _KEYS[other]) < 1.2) for key in _KEYS
}


def split(text: str) -> list[str]:
    """Lower-case words, with numbers as digits and a sign joined to its number."""
    text = text.casefold()
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    text = text.replace("'", "").replace("’", "")
    text = _SIGNED.sub(lambda found: f" plus{NUMBERS.get(found[1], found[1])} ", text).replace("+", " plus ")
    return [NUMBERS.get(word, word) for word in _WORD.findall(text)]


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """The same for stop, stops, stopped and stopping."""
    if len(word) > 4 and word.endswith(("ie", "ies", "ied")):
        return word[: word.rindex("ie")] + "y"
    word = _PLURAL.sub("", word)
    if tense := _TENSE.fullmatch(word):
        return tense[1] + "e" if _SHORT.fullmatch(tense[1]) else _DOUBLED.sub("", tense[1])
    return word[:-1] if len(word) > 3 and word[-1] == "e" and not _SHORT.fullmatch(word[:-1]) else word


class Speller:
    """Mends a word that is one slip of the thumb from a known one."""

    def __init__(self, known: Counter[str]) -> None:
        self._known = known
        self._stems = set(map(stem, known))

    def knows(self, word: str) -> bool:
        return stem(word) in self._stems

    def mend(self, word: str) -> list[str]:
        """The word that was meant, or two if a space was missed."""
        if self.knows(word) or not word.isalpha() or not SHORTEST_MENDED - 1 <= len(word) <= LONGEST_MENDED:
            return [word]
        for slips in (_likely_slips(word), _other_slips(word)):
            if meant := [other for other in slips if other in self._known]:
                return [max(meant, key=self._known.__getitem__)]
        cuts = range(2, len(word) - 1) if len(word) >= SHORTEST_PARTED else ()
        halves = ([word[:cut], word[cut:]] for cut in cuts)
        return next((pair for pair in halves if min(self._known[half] for half in pair) >= 5), [word])


def _likely_slips(word: str) -> Iterator[str]:
    """Two letters swapped, one left out, or one typed twice."""
    for at in range(1, len(word) + 1):
        head, tail = word[: at - 1], word[at + 1 :]
        if at < len(word):
            yield head + word[at] + word[at - 1] + tail
            if word[at] == word[at - 1]:
                yield head + word[at:]
        yield from (word[:at] + letter + word[at:] for letter in ascii_lowercase)


def _other_slips(word: str) -> Iterator[str]:
    """A stray letter, a neighbouring key, or a like sound. Most short words are no typos."""
    for at, typed in enumerate(word if len(word) >= SHORTEST_MENDED else ""):
        meant = _NEIGHBOURS.get(typed, "")
        if len(word) > SHORTEST_MENDED and at:
            yield word[:at] + word[at + 1 :]
            meant += "".join(alike for alike in SOUND_ALIKE if typed in alike)
        yield from (word[:at] + letter + word[at + 1 :] for letter in meant)
