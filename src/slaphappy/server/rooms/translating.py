"""Each screen is sent the cards and the bots' names in its own language, and in no other."""

from typing import TypeVar

from msgspec.structs import replace

from slaphappy.games import GAMES
from slaphappy.languages import ENGLISH, cards
from slaphappy.protocol.messages import Members, View
from slaphappy.protocol.views import MemberView, SeatView, TableView
from slaphappy.room.state import Room

# The fields that hold a card's text outside any game's own views.
HALVES = frozenset({"situation", "reaction"})

Someone = TypeVar("Someone", MemberView, SeatView)


class Translator:
    """For one room and one language. With no language, everything stays as it is."""

    def __init__(self, room: Room, language: str) -> None:
        self._room, self._language = room, language
        own = cards.Phrasebook(room.translations.get(language, {}))
        self._books = [book for book in (own, *cards.shipped(language)) if book] if language else []
        # The built-in texts that it was asked for and has no translation of.
        self.english: set[str] = set()

    def text(self, text: str) -> str:
        said = cards.say(text, self._books, self.name)
        if said == text and self._language != ENGLISH and cards.in_english().get(text):
            self.english.add(text)
        return said

    def name(self, name: str) -> str:
        said = cards.bot_name(name, self._language) if self._language else name
        if said == name:
            return name
        # A person may be called Diva, or what Diva is called in this language.
        people = (member.name for member in self._room.table.members.values() if member.kind != "bot")
        return said if {name, said}.isdisjoint(people) else name

    def members(self, news: Members) -> Members:
        return replace(news, changed=list(map(self._someone, news.changed)))

    def view(self, view: View) -> View:
        if not self._language or (self._language == ENGLISH and ENGLISH not in self._room.translations):
            return view
        if view.table:
            view = replace(view, table=self._table(view.table))
        if decks := view.play and GAMES[view.play.game].decks:
            fields = HALVES | decks.text_fields
            play, hands = cards.translated((view.play, view.hands), fields, self.text, self.name)
            view = replace(view, play=play, hands=hands, english=sorted(self.english))
        return view

    def _someone(self, one: Someone) -> Someone:
        is_bot = one.kind == "bot" if isinstance(one, MemberView) else one.bot
        return replace(one, name=self.name(one.name)) if is_bot else one

    def _table(self, table: TableView) -> TableView:
        offer = table.next_pack
        return replace(
            table,
            members=list(map(self._someone, table.members)),
            players=list(map(self._someone, table.players)),
            handovers=[replace(one, was=one.was and self._someone(one.was)) for one in table.handovers],
            decks=[replace(deck, name=self.text(deck.name)) for deck in table.decks],
            next_pack=offer and replace(offer, name=self.text(offer.name)),
        )
