"""The chat: a question in everyday words goes in, and a written answer with its rule comes out."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from importlib import import_module
from typing import Literal, cast

from msgspec import Struct
from msgspec.structs import replace

from slaphappy.engine.errors import BadInput
from slaphappy.engine.moves import News
from slaphappy.engine.referee import UNREAD, Facts, Question, Referee, Ruling, Said, Scene
from slaphappy.games import game_named
from slaphappy.rulebook import news, sources
from slaphappy.rulebook.book import book_for
from slaphappy.rulebook.model import Label
from slaphappy.rulebook.table import Table
from slaphappy.rulebook.topics import LATEST, POSITION, UNCOVERED, topics_for
from slaphappy.rulebook.understanding import Listener
from slaphappy.rulebook.voice import AT_A_TABLE, Voice
from slaphappy.rulebook.weighing import Weighed, weigh

LONGEST_QUESTION = 500
LONGEST_WHAT_IF = 20
MOST_RULES = MOST_SUGGESTIONS = 3
# How many earlier questions a chain of follow-ups remembers.
LONGEST_CHAIN = 3
# A second answer of the same rule is added if it is this likely.
WORTH_ADDING = 0.2
# An answer is given outright if it is this likely, and a yes or no takes more.
SURE, SURE_OF_A_VERDICT = 0.7, 0.85
# Below this, a guess is not worth spelling out.
WORTH_SAYING = 0.2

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

    def concepts(self, text: str) -> list[str]:
        """What the lexicon makes of a text, for whoever is writing one."""
        return self._listener.concepts(text)

    def what_if(self, cards: Sequence[str], table: Table | None = None) -> list[Reply]:
        """The ruling after each of these cards."""
        if len(cards) > LONGEST_WHAT_IF:
            raise BadQuestion(f"That is {len(cards):,} cards. Keep it to {LONGEST_WHAT_IF}.")
        if unknown := [card for card in cards if card not in self.book.cards]:
            raise BadQuestion(f"{self.book.title} has no card called {unknown[0][:40]!r}.")
        facts = self._facts(Question(), table)
        steps = self._referee.what_if(cards, table or Scene())
        # Nobody asked a question, so the words open with no yes or no.
        return [
            replace(self._ruled(replace(step, verdict=None), facts), verdict=_WORDS[step.verdict])
            for step in steps
        ]

    def _reply(self, texts: Sequence[str], table: Table | None) -> tuple[Reply, int]:
        """The reply, and how many of the questions it took."""
        heard = [self._listener.without_names(text, table.names if table else ()) for text in texts]
        (last, named), words = heard[-1], self._listener.concepts(heard[-1][0])
        if reply := self._by_number(last, words):
            return reply, 1
        typed = not self._listener.offered(texts[-1])
        if table and typed and (item := news.asked_after(self._topics.news, words, table, named)):
            return self._retold([item], table), 1
        readings = self._listener.hear([text for text, _ in heard])
        weighed = weigh(readings, self._topics, lambda label, question: self._settle(label, question, table))
        # A question that was offered must not lead to more offers.
        weighed = weighed if typed else weighed._replace(of_any_verdict=0)
        best = weighed.outcomes[0]
        latest = best.topic == LATEST or (best.topic != POSITION and news.asks_for_latest(words))
        if table and table.view is not None and latest:
            # The item before the last is often its cause.
            told = [item for item in table.feed if self._voice.say(f"news-{item.kind}")][-2:]
            return (self._retold(told, table) if told else Reply(self._voice.say("no-news"))), 1
        answered = self._on_a_position if best.topic == POSITION else self._on_a_topic
        return answered(weighed, table), best.used

    def _settle(self, label: Label, question: Question, table: Table | None) -> Ruling:
        if label.topic == POSITION:
            return self._referee.rule(question, label.sense, table or Scene())
        topic, facts = self._topics.topics[label.topic], self._facts(question, table)
        rule = self._rule_of(label.topic)
        says = Said(label.topic, {"players": question.players or 0} if topic.cases else {})
        rules = tuple(filter(None, (rule, *topic.also)))
        return Ruling((says,), rules, topic.verdict(label.sense, question.number, facts))

    def _on_a_position(self, weighed: Weighed, table: Table | None) -> Reply:
        _, _, question, ruling, _ = weighed.outcomes[0]
        sure = weighed.of_verdict >= SURE_OF_A_VERDICT
        unread = self._referee.rule(question, UNREAD, table or Scene())
        # Its words would be a ruling even with no yes or no before them.
        if weighed.of_gist < (SURE if sure else SURE_OF_A_VERDICT):
            ruling = unread
        elif _wavers(weighed):
            ruling = replace(ruling, offers=unread.offers)
        reply = self._ruled(ruling if sure else replace(ruling, verdict=None), self._facts(question, table))
        if ruling.says:
            return reply
        return replace(
            reply, suggestions=(*reply.suggestions, *self._offers(weighed.topics))[:MOST_SUGGESTIONS]
        )

    def _on_a_topic(self, weighed: Weighed, table: Table | None) -> Reply:
        best, offers = weighed.outcomes[0], tuple(self._offers(weighed.topics))
        topic, facts = self._topics.topics[best.topic], self._facts(best.question, table)
        text, sure = self._answer(best.topic, facts), weighed.of_gist >= SURE and not _wavers(weighed)
        if best.topic in UNCOVERED:
            return Reply(text) if sure else Reply(self._voice.say("lost"), suggestions=offers)
        likely = (
            self._rule_of(name) for name, chance in weighed.topics.items() if chance > WORTH_ADDING / 10
        )
        cited = (*best.ruling.rules, *(likely if self._rule_of(best.topic) else ()))
        rules = tuple(filter(None, dict.fromkeys(cited)))[:MOST_RULES]
        if not sure:
            hedge = {"question": self._asked[best.topic], "answer": text}
            text = (
                self._voice.say("unsure", hedge)
                if weighed.of_gist >= WORTH_SAYING
                else self._voice.say("lost")
            )
            return Reply(text, rules, topic.note, suggestions=offers)
        akin = (each.topic for each in weighed.outcomes[1:] if each.topic != POSITION)
        second = next((name for name in akin if weighed.topics[name] >= WORTH_ADDING), None)
        if second and facts.keys().isdisjoint(topic.cases):
            text = self._voice.sentences(text, self._answer(second, facts))
        verdict = best.ruling.verdict if weighed.of_verdict >= SURE_OF_A_VERDICT else None
        return self._decided(Reply(text, rules, topic.note), verdict)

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
        facts, told = self._facts(Question(), table), []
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

    def _by_number(self, text: str, words: Sequence[str]) -> Reply | None:
        """For a question that just names a rule: its first answer, which is its gist."""
        numbers = list(self.book.rules)
        letter, found = numbers[0][0], _RULE_NUMBER.search(text)
        if found:
            number, rest = found[0].upper(), self._listener.concepts(text.replace(found[0], ","))
        elif "rule" in words and len(digits := [word for word in words if word.isdecimal()]) == 1:
            number, rest = letter + digits[0], [word for word in words if word not in digits]
        else:
            return None
        if not _ABOUT_A_RULE.issuperset(rest):
            return None
        if number not in numbers:
            return Reply(
                self._voice.say("no-such-rule", {"number": number, "first": numbers[0], "last": numbers[-1]})
            )
        gist = next(topic for topic in self._topics.topics if self._rule_of(topic) == number)
        return Reply(self._answer(gist, self._facts(Question(), None)), (number,))

    def _rule_of(self, topic: str) -> str | None:
        number = topic.partition("-")[0]
        return number if number in self.book.rules else None

    def _offers(self, topics: Iterable[str]) -> list[str]:
        return [self._asked[topic] for topic in topics if topic in self._asked][:MOST_SUGGESTIONS]


def _wavers(weighed: Weighed) -> bool:
    """The question wants a yes or no, and the chat is not sure which."""
    return weighed.of_verdict < SURE_OF_A_VERDICT and weighed.of_any_verdict >= SURE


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
