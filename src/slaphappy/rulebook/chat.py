"""The chat: a question in everyday words goes in, and a written answer with its rule comes out."""

import re
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import Literal, cast

from msgspec import Struct
from msgspec.structs import replace

from slaphappy.engine.errors import BadInput
from slaphappy.engine.moves import News
from slaphappy.engine.referee import Facts, Question, Referee, Ruling, Said, Scene
from slaphappy.games import game_named
from slaphappy.rulebook import news, sources
from slaphappy.rulebook.book import book_for
from slaphappy.rulebook.table import Table
from slaphappy.rulebook.topics import LATEST, UNCOVERED, topics_for
from slaphappy.rulebook.understanding import SURE, Guess, Listener
from slaphappy.rulebook.voice import AT_A_TABLE, Voice

LONGEST_QUESTION = 500
LONGEST_WHAT_IF = 20
MOST_RULES = MOST_SUGGESTIONS = 3
# How many earlier questions a chain of follow-ups remembers.
LONGEST_CHAIN = 3
# A second answer of the same rule is added if it is this likely.
WORTH_ADDING = 0.2
# "The rules don't cover that" takes more, and below the last a guess is not worth spelling out.
SURE_UNCOVERED, WORTH_SAYING = 0.6, 0.2

_WORDS: dict[bool | None, Literal["yes", "no"] | None] = {True: "yes", False: "no", None: None}
_RULE_NUMBER = re.compile(r"(?<![^\W\d])[a-z]\d{1,3}\b", re.IGNORECASE | re.ASCII)
# All that a question may add to a rule's number and still be asking for just that rule.
_ABOUT_A_RULE = frozenset(("what", "is", "say", "explain", "rule", "show", "read", "?", ","))


class BadQuestion(BadInput):
    """A question that is empty, or far too long."""


class Reply(Struct, frozen=True):
    answer: str
    # The rule that answers, and then the next likeliest. Empty if the rules do not cover the question.
    rules: tuple[str, ...] = ()
    # A part of the book with no number that says more, such as a house rule.
    note: str | None = None
    verdict: Literal["yes", "no"] | None = None
    # Questions that the asker may have meant. There are some only when the chat is unsure.
    suggestions: tuple[str, ...] = ()
    # The cards as they were understood, the top one last.
    cards: tuple[str, ...] = ()
    # What to give as `after` with the next question.
    after: str = ""


class Chat:
    def __init__(self, game: str, language: str) -> None:
        self.book = book_for(game, language)
        if game not in sources.with_chats():
            raise sources.Missing(f"{self.book.title} has a rulebook, but no chat to answer questions.")
        package = import_module(type(game_named(game)).__module__).__package__
        self._referee = cast(Referee, import_module(f"{package}.rulebook.referee"))
        self._players, self._topics = game_named(game).players, topics_for(game)
        self._voice = Voice(game, language)
        asked = {topic: self._voice.say(f"{topic}.asked") for topic in self._topics.topics}
        self._asked = {topic: question for topic, question in asked.items() if question}
        self._listener = Listener(game, language, self._asked)

    def ask(self, question: str, table: Table | None = None, after: str = "") -> Reply:
        """`after` is the last question, or the last reply's `after`."""
        _check(question)
        if len(after) > LONGEST_CHAIN * (LONGEST_QUESTION + 1):
            raise BadQuestion(f"The last question is too long: {len(after):,} characters.")
        texts = [*filter(str.strip, after.splitlines()), " ".join(question.split())][-LONGEST_CHAIN - 1 :]
        reply, used = self._reply(texts, table)
        return replace(reply, after="\n".join(texts[-min(used, LONGEST_CHAIN) :]))

    def suggest(self, typed: str) -> list[str]:
        """The questions that someone who has typed this much may be asking."""
        _check(typed)
        return self._offers(self._listener.complete(typed))

    def concepts(self, text: str) -> tuple[str, ...]:
        """What the lexicon makes of a text, for whoever is writing one."""
        return self._listener.concepts(text)

    def what_if(self, cards: Sequence[str], table: Table | None = None) -> list[Reply]:
        """The ruling after each of these cards."""
        if len(cards) > LONGEST_WHAT_IF:
            raise BadQuestion(f"That is {len(cards):,} cards. Keep it to {LONGEST_WHAT_IF}.")
        if unknown := [card for card in cards if card not in self.book.cards]:
            raise BadQuestion(f"{self.book.title} has no card called {unknown[0][:40]!r}.")
        facts = self._facts(Question(()), table)
        steps = self._referee.what_if(cards, table or Scene())
        # Nobody asked a question, so the words open with no yes or no.
        return [
            replace(self._ruled(replace(step, verdict=None), facts), verdict=_WORDS[step.verdict])
            for step in steps
        ]

    def _reply(self, texts: Sequence[str], table: Table | None) -> tuple[Reply, int]:
        """The reply, and how many of the questions it took."""
        heard = self._listener.hear(texts, table.names if table else ())
        last = heard[-1]
        if reply := self._by_number(last.text):
            return reply, 1
        if last.text not in self._asked.values():
            if table and (
                item := news.asked_after(self._topics.news, last.question.words, table, last.named)
            ):
                return self._retold([item], table), 1
            if ruling := self._referee.rule([each.question for each in heard], table or Scene()):
                reply = self._ruled(ruling, self._facts(last.question, table))
                if reply.suggestions:
                    _, guesses = self._listener.guess(heard, lambda each: self._facts(each, table))
                    reply = replace(
                        reply, suggestions=(*reply.suggestions, *self._offers(guesses))[:MOST_SUGGESTIONS]
                    )
                return reply, len(heard)
        question, guesses = self._listener.guess(heard, lambda each: self._facts(each, table))
        used = 1 if question is last.question else len(heard)
        if (
            table
            and table.view is not None
            and (guesses[0].topic == LATEST or news.asks_for_latest(question.words))
        ):
            # The item before the last is often its cause.
            told = [item for item in table.feed if self._voice.say(f"news-{item.kind}")][-2:]
            return (self._retold(told, table) if told else Reply(self._voice.say("no-news"))), 1
        return self._answered(guesses, self._facts(question, table)), used

    def _answered(self, guesses: Sequence[Guess], facts: Facts) -> Reply:
        best, second = guesses[:2]
        topic, rule = self._topics.topics[best.topic], self._rule_of(best.topic)
        if best.topic in UNCOVERED:
            sure = sum(each.chance for each in guesses if each.topic in UNCOVERED) >= SURE_UNCOVERED
            if sure:
                return Reply(self._voice.say(best.topic))
            return Reply(self._voice.say("lost"), suggestions=tuple(self._offers(guesses)))
        said, chance = [best.topic], best.chance
        if rule and self._rule_of(second.topic) == rule and second.chance >= WORTH_ADDING:
            sharp = not facts.keys().isdisjoint(topic.cases)
            said, chance = [best.topic, second.topic][: 1 if sharp else 2], chance + second.chance
        text = self._voice.sentences(*(self._answer(each, facts) for each in said))
        likely = (
            self._rule_of(each.topic) for each in guesses[1:MOST_RULES] if each.chance > WORTH_ADDING / 10
        )
        rules = tuple(filter(None, dict.fromkeys((rule, *topic.also, *(likely if rule else ())))))[
            :MOST_RULES
        ]
        if chance >= SURE:
            return self._decided(Reply(text, rules, topic.note), best.verdict)
        hedge = {"question": self._asked[best.topic], "answer": self._answer(best.topic, facts)}
        text = self._voice.say("unsure", hedge) if chance >= WORTH_SAYING else self._voice.say("lost")
        return Reply(text, rules, topic.note, suggestions=tuple(self._offers(guesses)))

    def _answer(self, name: str, facts: Facts) -> str:
        topic = self._topics.topics[name]
        case = next((f".{case}" for case in topic.cases if case in facts), "")
        text = self._voice.say(name + case, facts) or self._voice.say(name, facts)
        return self._voice.say("ours", {"answer": text}) if topic.ours and AT_A_TABLE not in facts else text

    def _ruled(self, ruling: Ruling, facts: Facts) -> Reply:
        def say(said: Said) -> str:
            # A referee names a card as its art does.
            titled = {
                name: ", ".join(self.book.cards.get(card, card) for card in str(said.facts[name]).split())
                for name in ("card", "cards")
                if isinstance(said.facts.get(name), str)
            }
            return self._voice.say(said.message, {**facts, **said.facts, **titled})

        text = self._voice.sentences(*map(say, ruling.says)) or self._voice.say("unread")
        rules, offers = tuple(dict.fromkeys(ruling.rules))[:MOST_RULES], tuple(map(say, ruling.offers))
        return self._decided(Reply(text, rules, suggestions=offers, cards=ruling.cards), ruling.verdict)

    def _decided(self, reply: Reply, verdict: bool | None) -> Reply:
        if (word := _WORDS[verdict]) is None:
            return reply
        return replace(reply, answer=self._voice.say(word, {"why": reply.answer}), verdict=word)

    def _retold(self, items: Sequence[News], table: Table) -> Reply:
        facts, told = self._facts(Question(()), table), []
        for item in items:
            seats = {"seat": item.seat, "other": item.other}
            names = {role: self._name(seat, table) for role, seat in seats.items() if seat is not None}
            text = self._voice.say(f"news-{item.kind}", {**facts, **names, "count": item.count or 0})
            told.append(text[:1].upper() + text[1:] if item.seat == table.seat else text)
        return Reply(self._voice.sentences(*told), (items[-1].rule,))

    def _facts(self, question: Question, table: Table | None) -> Facts:
        facts: dict[str, int | str | Said | list[Said]] = {
            "fewest": self._players[0],
            "most": self._players[-1],
        }
        if (players := question.players) is not None:
            size = (
                "fits"
                if players in self._players
                else "too_few"
                if players < self._players[0]
                else "too_many"
            )
            facts |= {"players": players, size: ""}
        if table is not None:
            facts[AT_A_TABLE] = ""
            if table.view is not None:
                facts["waiting"] = self._waiting(table)
        return facts | dict(self._referee.facts(question, table or Scene()))

    def _waiting(self, table: Table) -> Said:
        if table.over or table.paused:
            return Said("game-over" if table.over else "paused")
        if table.waiting in ((), (table.seat,)):
            return Said("awaiting-you" if table.waiting else "awaiting-nobody")
        return Said("awaiting", {"names": [self._name(seat, table) for seat in table.waiting]})

    def _name(self, seat: int, table: Table) -> Said:
        if seat < 0:
            return Said(
                "name", {"name": table.earlier[-1 - seat] or self._referee.name(len(table.names), table)}
            )
        return Said("you" if seat == table.seat else "name", {"name": self._referee.name(seat, table)})

    def _by_number(self, text: str) -> Reply | None:
        """For a question that just names a rule: its first answer, which is its gist."""
        numbers = list(self.book.rules)
        letter, found = numbers[0][0], _RULE_NUMBER.search(text)
        words = self._listener.concepts(text)
        if found:
            number, rest = found[0].upper(), self._listener.concepts(text.replace(found[0], ","))
        elif "rule" in words and len(digits := [word for word in words if word.isdecimal()]) == 1:
            number, rest = letter + digits[0], tuple(word for word in words if word not in digits)
        else:
            return None
        if not _ABOUT_A_RULE.issuperset(rest):
            return None
        if number not in numbers:
            return Reply(
                self._voice.say("no-such-rule", {"number": number, "first": numbers[0], "last": numbers[-1]})
            )
        gist = next(topic for topic in self._topics.topics if self._rule_of(topic) == number)
        return Reply(self._answer(gist, self._facts(Question(()), None)), (number,))

    def _rule_of(self, topic: str) -> str | None:
        number = topic.partition("-")[0]
        return number if number in self.book.rules else None

    def _offers(self, guesses: Sequence[Guess]) -> list[str]:
        return [self._asked[each.topic] for each in guesses if each.topic in self._asked][:MOST_SUGGESTIONS]


def _check(question: str) -> None:
    if not question.strip():
        raise BadQuestion("The question is empty. Ask something like “who goes first?”")
    if len(question) > LONGEST_QUESTION:
        raise BadQuestion(
            f"The question is too long: {len(question):,} characters. Keep it to {LONGEST_QUESTION}."
        )


def chat_for(game: str, language: str = sources.ENGLISH) -> Chat:
    return _chat(game, sources.written_in(game, sources.language_named(language)))


_chat = cache(Chat)
