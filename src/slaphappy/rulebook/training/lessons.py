"""The samples as the model is shown them: varied a little each time, as people would vary them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from slaphappy.engine.referee import FOLLOWS, NUMBER, PAUSE, PLAYERS, QUERY, UNKNOWN, UNREAD, Word
from slaphappy.rulebook import sources
from slaphappy.rulebook.lexicon import Lexicon, lists_for
from slaphappy.rulebook.model import IN_CONCEPTS, IN_ENGLISH, Label
from slaphappy.rulebook.tokens import as_concepts, as_english
from slaphappy.rulebook.topics import POSITION, topics_for
from slaphappy.rulebook.training.samples import Sample, samples
from slaphappy.rulebook.voice import Voice

# How often an English sample is also shown as concepts, and any sample after an unrelated question.
AS_CONCEPTS, AFTER_ANOTHER = 0.25, 0.08
OPENERS = ("ok so", "wait", "um", "hey", "so", "quick question ,", "sorry ,", "help", "lol", "hang on ,")
CLOSERS = ("lol", "please", "thanks", "haha", "help", "guys")
STRANGERS = (UNKNOWN, UNKNOWN, "apple", "strawberry", "lemon", "grape", "orange", "pear")
# Beside one of these, a card is not just any card.
POINTING = frozenset(("another", "again", "second", "third", "same", "other", "more", "too", "also", "both"))
RARE = 3


class Lesson(NamedTuple):
    label: Label
    # IN_ENGLISH or IN_CONCEPTS.
    view: str
    words: list[Word]
    # How often it is shown.
    share: float = 1.0
    # How many of its first words are an unrelated question, whose marks are neither right nor wrong.
    unrelated: int = 0


def lessons_for(game: str, language: str, known: Collection[str]) -> Iterator[Lesson]:
    """`known` are the English words that are no typos."""
    english, topics, voice = language == sources.ENGLISH, topics_for(game), Voice(game, language)
    lexicon = Lexicon(lists_for(game, language), english, known if english else ())
    written = samples(game, language)
    # The questions that the chat offers, unless they are for yes or no, which they do not say.
    offered = (Sample(topic, "open", voice.say(f"{topic}.asked")) for topic in topics.topics)
    closed = {sample.topic for sample in written if sample.sense != "open"}
    for sample in (*written, *(each for each in offered if each.text and each.topic not in closed)):
        label, words = Label(game, sample.topic, sample.sense), sample.words(lexicon)
        views = [
            Lesson(
                label, IN_CONCEPTS, as_concepts(lexicon, words, topics.cards), AS_CONCEPTS if english else 1.0
            )
        ]
        if english:
            views.append(Lesson(label, IN_ENGLISH, as_english(lexicon, words, topics.cards, known)))
        # The lexicon may have dropped a marked word, or run two together.
        yield from (each for each in views if each.words and _marks(each.words) == _marks(words))


def _marks(words: Sequence[Word]) -> Counter[str]:
    return Counter(mark for word in words for mark in word.marks)


def epoch(lessons: Sequence[Lesson], rng: Random) -> list[Lesson]:
    counts = Counter(word.text for lesson in lessons for word in lesson.words)
    chosen = [_varied(lesson, counts, rng) for lesson in lessons if rng.random() < lesson.share]
    akin: defaultdict[tuple[object, ...], list[Lesson]] = defaultdict(list)
    alone = [lesson for lesson in chosen if Word(FOLLOWS, frozenset([FOLLOWS])) not in lesson.words]
    for lesson in chosen:
        akin[lesson.label.game, lesson.view].append(lesson)
    for lesson in rng.sample(alone, int(AFTER_ANOTHER * len(alone))):
        before = rng.choice(akin[lesson.label.game, lesson.view]).words
        chosen.append(lesson._replace(words=[*before, Word(FOLLOWS), *lesson.words], unrelated=len(before)))
    return chosen


def _varied(lesson: Lesson, counts: Counter[str], rng: Random) -> Lesson:
    if lesson.label.topic == POSITION:
        lesson = _other_cards(lesson, rng)
    words = []
    punctuated = rng.random() < 0.8
    for word in lesson.words:
        if word.text.isdecimal() and _is_any_number(word, lesson.label) and rng.random() < 0.4:
            word = word._replace(text=str(rng.randint(2, 12)))
        elif 0 < counts[word.text] <= RARE and rng.random() < 0.25:
            word = word._replace(text=UNKNOWN)
        if punctuated or word.text != PAUSE or word.marks:
            words.append(word)
    if words and rng.random() < 0.3:
        words = words[:-1] if words[-1] == Word(QUERY) and len(words) > 4 else [*words, Word(QUERY)]
    if lesson.view == IN_ENGLISH:
        opener, closer = (rng.choice(each) if rng.random() < 0.05 else "" for each in (OPENERS, CLOSERS))
        words = [*map(Word, opener.split()), *words, *map(Word, closer.split())]
    elif rng.random() < 0.3:
        # Another language's lexicon leaves more unknown.
        words.insert(rng.randint(0, len(words)), Word(UNKNOWN))
    return lesson._replace(words=words or lesson.words)


def _is_any_number(word: Word, label: Label) -> bool:
    """Whether the label would be the same with another. It is code that does the sums."""
    return NUMBER in word.marks or (
        label.topic == POSITION and bool(word.marks - {PLAYERS}) and word.text != "1"
    )


def _other_cards(lesson: Lesson, rng: Random) -> Lesson:
    """A position's marks say where its cards lie, whichever cards they are."""
    kinds = [kind.split() for kind in topics_for(lesson.label.game).position.cards]
    if not kinds:
        return lesson
    instead = {old: new for kind in kinds for old, new in zip(kind, rng.sample(kind, len(kind)), strict=True)}
    words = [word._replace(text=instead.get(word.text, word.text)) for word in lesson.words]
    places = [at for at, word in enumerate(words) if word.text in instead]
    plain = [at for at in places if words[at].text in kinds[0] and words[at].marks <= {"under"}]
    simple = all(words[at].marks <= {"under"} for at in places) and POINTING.isdisjoint(w.text for w in words)
    if not plain or not simple or lesson.label.sense == UNREAD or FOLLOWS in _marks(words):
        return lesson._replace(words=words)
    if rng.random() < 0.05 and len(places) > 1 and lesson.view == IN_ENGLISH:
        words[rng.choice(plain)] = Word(rng.choice(STRANGERS))
        return lesson._replace(words=words, label=lesson.label._replace(sense=UNREAD))

    def any_card() -> str:
        return rng.choice(rng.choice(kinds[:-1]) if rng.random() < 0.35 else kinds[0])

    for at in plain if rng.random() < 0.4 else ():
        words[at] = words[at]._replace(text=any_card())
    steps = [
        (last, at) for last, at in pairwise(places) if at - last <= 5 and not _marks(words[last + 1 : at])
    ]
    if steps and rng.random() < 0.3:
        last, at = rng.choice(steps)
        for _ in range(rng.randint(1, 4)):
            words[last + 1 : last + 1] = [*words[last + 1 : at], words[at]._replace(text=any_card())]
    return lesson._replace(words=words)
