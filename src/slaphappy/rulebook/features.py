"""A question as the model sees it: its words, their meanings, and the meanings that come together."""

from collections.abc import Sequence
from itertools import combinations, pairwise

from slaphappy.engine.game import FEWEST_PLAYERS, MOST_PLAYERS
from slaphappy.rulebook import numbers
from slaphappy.rulebook.answers import Answer
from slaphappy.rulebook.facts import facts_of
from slaphappy.rulebook.vocabulary import Vocabulary, WordLists, word_lists
from slaphappy.rulebook.words import stem

Features = dict[str, float]

# What each kind of feature counts for beside a meaning, which counts 1.
WORD, NEIGHBOURS, PAIR = 0.5, 0.5, 0.55


class Reader:
    def __init__(
        self, game: str, answers: Sequence[Answer], lists: Sequence[WordLists] | None = None
    ) -> None:
        # Not questions.tsv, whose typos would pass for words.
        texts = [text for answer in answers for text in (answer.asked, answer.says)]
        self.vocabulary = Vocabulary(word_lists(game) if lists is None else lists, texts)
        self._facts = facts_of(game)

    def features(self, words: Sequence[str]) -> Features:
        stems = list(map(stem, words))
        meanings = self.vocabulary.meanings(stems)
        signs = [f"#{sign}" for sign in (*self._facts.signs(words), *_size_signs(words, self._facts.COUNTED))]
        kinds = self.vocabulary.kinds((*meanings, *signs))
        # Nearly every question has a word of the game's, so it is the lack of one that tells.
        present = sorted({*meanings, *signs, *kinds} ^ {"@game"})
        return {
            **{f"'{word}": WORD for word in stems if word not in self.vocabulary.filler},
            **dict.fromkeys(present, 1.0),
            **{f"{one} {other}": NEIGHBOURS for one, other in pairwise(("^", *meanings, "$"))},
            **{f"{one}&{other}": PAIR for one, other in combinations(present, 2)},
        }


def _size_signs(words: Sequence[str], counted: str) -> list[str]:
    players = numbers.table_size(words, counted)
    if players is None:
        return []
    if players == FEWEST_PLAYERS:
        return ["two_players"]
    return ["players" if FEWEST_PLAYERS < players <= MOST_PLAYERS else "wrong_size"]
