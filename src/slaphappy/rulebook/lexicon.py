"""Reading a question in any language as concepts, whatever its case, endings and typos."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import regex
import snowballstemmer
from msgspec import Struct
from rapidfuzz import process
from rapidfuzz.distance import OSA

from slaphappy.engine.referee import FOLLOWS, PAUSE, QUERY, UNKNOWN
from slaphappy.rulebook import sources

FILLER = "filler"
# Stands for a player's name in any language.
SOMEONE = "👤"
# Shorter words are seldom typos, and a word that is this long may be two.
SHORTEST_MENDED, SHORTEST_PARTED, SHORTEST_TWICE_MENDED = 4, 7, 9

# In a script without spaces each character is a word, so that phrases are found anywhere.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}ー"
_LETTERS = rf"[[\p{{L}}\p{{M}}\p{{Nd}}]--[{_UNSPACED}]]+"
_TOKEN = regex.compile(
    rf"[{_UNSPACED}]|{_LETTERS}(?:'{_LETTERS})*|\+|[?؟]|[,.;:!()/>→…—、。،؛\n¿]|(?<=\s)-|\p{{So}}", regex.V1
)
_PIECE = regex.compile(r"\d+|[^\d']+")
_MARKS = regex.compile(r"[\p{Mn}ـ--[\u3099\u309a]]", regex.V1)


class Lists(Struct, forbid_unknown_fields=True):
    """A lexicon.toml."""

    # Each key is one concept or several, and its value their phrases, with commas between.
    concepts: dict[str, str] = {}
    spellings: dict[str, str] = {}
    # One of Snowball's, by name.
    stemmer: str | None = None
    # What may be stuck to the front of a word, and the concepts that it adds.
    prefixes: dict[str, str] = {}
    # A pattern for leftovers that mean nothing.
    ignore: str | None = None


class Phrase(NamedTuple):
    # Which of a question's words it is made of.
    span: range
    concepts: list[str]


def lists_for(game: str, language: str) -> list[Lists]:
    """The shared one first."""
    files = (folder / "lexicon.toml" for folder in reversed(sources.folders(game, language)))
    return [sources.read(file, Lists) for file in files if file.is_file()]


def fold(word: str) -> str:
    if word.isascii():
        return word
    return unicodedata.normalize("NFC", _MARKS.sub("", unicodedata.normalize("NFD", word)))


class Lexicon:
    def __init__(self, lists: Sequence[Lists], english: bool, spelled: Collection[str] = ()) -> None:
        """Later lists win. In English a concept's name is a word for it. Words in `spelled` are no typos."""
        stemmer = next((each.stemmer for each in lists if each.stemmer), None)
        stem = snowballstemmer.stemmer(stemmer).stemWord if stemmer else str
        self._stem = lru_cache(maxsize=8192)(lambda word: fold(stem(word)))
        self._spellings = {short: full.split() for each in lists for short, full in each.spellings.items()}
        self._prefixes = {front: adds.split() for each in lists for front, adds in each.prefixes.items()}
        self._ignore = regex.compile("|".join(each.ignore for each in lists if each.ignore))
        self._spelled, self._known = spelled, set[str]()
        # A phrase is looked for as it is written, then without accents, and then without endings.
        self._forms: tuple[Callable[[str], str], ...] = (str, fold, self._stem)
        self._phrases: list[dict[tuple[str, ...], list[str]]] = [{}, {}, {}]
        self._shortest: dict[tuple[str, ...], tuple[bool, int]] = {}
        self._starts: dict[str, list[str]] = {}
        for each in lists:
            for key, phrases in each.concepts.items():
                own = [key] if english and key.isalpha() and key != FILLER else []
                for phrase in (*regex.split("[,、،]", phrases), *own):
                    self._learn(phrase.strip(), [] if key == FILLER else key.split())
        self._learn(SOMEONE, ["someone"])
        self._longest = max(map(len, self._phrases[0]), default=1)
        self._stems = set(map(self._stem, self._known))
        self._words = sorted(self._known)

    def _learn(self, phrase: str, concepts: list[str]) -> None:
        if phrase.endswith("*"):
            self._starts[fold(phrase[:-1].casefold())] = concepts
        elif words := self.split(phrase):
            self._known.update(map(fold, words))
            for phrases, form in zip(self._phrases, self._forms, strict=True):
                key = tuple(map(form, words))
                # Of phrases with the same stems, the shortest that means something takes other endings.
                length = (not concepts, len(phrase))
                if form is not self._stem or length <= self._shortest.setdefault(key, length):
                    phrases[key] = concepts
            self._shortest[key] = min(length, self._shortest[key])

    def split(self, text: str) -> list[str]:
        """Lower-case words, numbers and stops, with shorthand written out."""
        words: list[str] = []
        for token in _TOKEN.findall(unicodedata.normalize("NFKC", text).lower().replace("’", "'")):
            if full := self._spellings.get(token) or self._spellings.get(fold(token.replace("'", ""))):
                words += full
            elif not token[0].isalnum() and token != "+" and unicodedata.category(token[0]) != "So":
                words.append(QUERY if token in "?؟" else PAUSE)
            else:
                for piece in _PIECE.findall(token):
                    words += [str(int(piece))] if piece.isdecimal() else self._spellings.get(piece, [piece])
        return words

    def words(self, text: str) -> list[str]:
        """As `split`, with typos mended."""
        return [meant for word in self.split(text) for meant in self._mended(word)]

    def phrases(self, words: Sequence[str]) -> Iterator[Phrase]:
        forms, at = [tuple(map(form, words)) for form in self._forms], 0
        while at < len(words):
            length, meant = next(self._phrases_at(forms, at), None) or (1, self._alone(words[at]))
            yield Phrase(range(at, at + length), meant)
            at += length

    def _phrases_at(self, forms: Sequence[tuple[str, ...]], at: int) -> Iterator[tuple[int, list[str]]]:
        for length in range(min(self._longest, len(forms[0]) - at), 0, -1):
            for phrases, words in zip(self._phrases, forms, strict=True):
                if (meant := phrases.get(words[at : at + length])) is not None:
                    yield length, meant

    def _alone(self, word: str) -> list[str]:
        if word in (PAUSE, QUERY, FOLLOWS) or word.isdecimal() or word.startswith("="):
            return [word.removeprefix("=")]
        if (start := self._start_of(word)) is not None:
            return self._starts[start]
        return [] if self._ignore.fullmatch(word) or not word[0].isalnum() else [UNKNOWN]

    def _start_of(self, word: str) -> str | None:
        plain = fold(word)
        return next((plain[:end] for end in range(len(plain), 0, -1) if plain[:end] in self._starts), None)

    def _knows(self, word: str) -> bool:
        return fold(word) in self._known or self._stem(word) in self._stems or bool(self._start_of(word))

    def _mended(self, word: str) -> list[str]:
        """The word that was meant, or two if a space was missed. A prefix's concepts are marked with "="."""
        plain = fold(word)
        if not plain.isalpha() or plain in self._known:
            return [word]
        for front in sorted(self._prefixes, key=len):
            if plain.startswith(front) and len(rest := plain[len(front) :]) > 1 and self._knows(rest):
                return [*(f"={concept}" for concept in self._prefixes[front]), rest]
        if len(plain) < SHORTEST_MENDED or self._knows(word) or word in self._spelled:
            return [word]
        slips = 2 if len(plain) >= SHORTEST_TWICE_MENDED else 1
        for near, _, _ in process.extract(plain, self._words, scorer=OSA.distance, score_cutoff=slips):
            # A thumb seldom misses the first letter, and a short word with one changed is another word.
            if near[0] == plain[0] and (len(plain) > SHORTEST_MENDED or not Counter(plain) - Counter(near)):
                return [near]
        cuts = range(3, len(plain) - 2) if len(plain) >= SHORTEST_PARTED else ()
        halves = ([plain[:cut], plain[cut:]] for cut in cuts)
        return next((pair for pair in halves if self._known.issuperset(pair)), [word])
