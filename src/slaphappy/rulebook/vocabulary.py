"""Reading players' words as the things that they mean: to "kick off" is to start."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from slaphappy.rulebook import sources
from slaphappy.rulebook.words import NUMBERS, Speller, split, stem

# The meaning of a word that was met once at most. From those, the model learns what to make of new words.
STRANGE = "?"


class WordLists(Struct, forbid_unknown_fields=True):
    meanings: dict[str, str] = {}
    # Broader meanings, each with the meanings that it takes in.
    kinds: dict[str, str] = {}
    spellings: dict[str, str] = {}
    filler: str = ""


def word_lists(game: str) -> list[WordLists]:
    folders = (sources.SHARED, sources.folder_of(game))
    return [sources.read(folder / "vocabulary.toml", WordLists) for folder in folders]


class Vocabulary:
    def __init__(self, lists: Sequence[WordLists], texts: Iterable[str]) -> None:
        """Later lists win over earlier ones. The words of `texts` count as rightly spelled."""
        self._spellings = {short: full.split() for each in lists for short, full in each.spellings.items()}
        self.filler = {stem(word) for each in lists for word in each.filler.split()}
        self._meanings: dict[tuple[str, ...], str] = {}
        known = Counter(split(" ".join((*texts, *self._spellings, *(each.filler for each in lists)))))
        known.update(NUMBERS.keys())
        for each in lists:
            for meaning, phrases in each.meanings.items():
                for words in map(split, (meaning, *phrases.split(","))):
                    self._meanings[tuple(map(stem, words))] = stem(meaning)
                    known.update(words)
        self._kinds = {
            f"@{kind}": set(map(stem, meanings.split()))
            for each in lists
            for kind, meanings in each.kinds.items()
        }
        self._longest: dict[str, int] = {}
        for phrase in self._meanings:
            self._longest[phrase[0]] = max(len(phrase), self._longest.get(phrase[0], 0))
        self._speller = Speller(known)
        self._uses: Counter[str] = Counter()
        for word, count in known.items():
            self._uses[stem(word)] += count

    def words(self, text: str) -> list[str]:
        """The text's words, with typos mended and shorthand written out."""
        mended = (NUMBERS.get(meant, meant) for word in split(text) for meant in self._speller.mend(word))
        return [full for word in mended for full in self._spellings.get(word, (word,))]

    def kinds(self, meanings: Iterable[str]) -> list[str]:
        """What is learned about one meaning of a kind goes for the others too."""
        present = set(meanings)
        return [kind for kind, members in self._kinds.items() if members & present]

    def could_be_name(self, words: Sequence[str]) -> bool:
        """Whether these words can be taken for a person without the question losing its sense."""
        if len(words) != 1:
            return bool(words) and tuple(map(stem, words)) not in self._meanings
        return not self._speller.knows(words[0]) or self.meanings([stem(words[0])]) == [stem("someone")]

    def meanings(self, stems: Sequence[str]) -> list[str]:
        """What these words mean, in order, without the filler."""
        meanings, at = [], 0
        while at < len(stems):
            for length in range(min(self._longest.get(stems[at], 0), len(stems) - at), 0, -1):
                if meaning := self._meanings.get(tuple(stems[at : at + length])):
                    meanings.append(meaning)
                    at += length
                    break
            else:
                if stems[at] not in self.filler:
                    meanings.append(stems[at] if self._uses[stems[at]] > 1 else STRANGE)
                at += 1
        return meanings
