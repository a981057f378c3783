"""Each screen is sent the cards in its own language, and in no other."""

from msgspec.structs import replace

from slaphappy.games import GAMES
from slaphappy.languages import cards
from slaphappy.protocol.messages import View
from slaphappy.protocol.views import DeckView
from slaphappy.room.state import Room

# The fields that hold a card's text outside any game's own views.
HALVES = frozenset({"situation", "reaction"})


def phrasebooks(room: Room, language: str) -> list[cards.Phrasebook]:
    return [book for game in GAMES.values() if game.decks and (book := cards.built_in(language, game.slug))]


def view_in(language: str, view: View, room: Room) -> View:
    decks = view.play and GAMES[view.play.game].decks
    if not (language and (decks or view.table) and (books := phrasebooks(room, language))):
        return view
    if table := view.table:
        names = [DeckView(deck.id, cards.say(deck.name, books)) for deck in table.decks]
        view = replace(view, table=replace(table, decks=names))
    if decks:
        play, hands = cards.translated((view.play, view.hands), HALVES | decks.text_fields, books)
        view = replace(view, play=play, hands=hands)
    return view
