import pytest

from slaphappy.games import GAMES
from slaphappy.protocol import commands as c
from slaphappy.room import views
from slaphappy.room.crowd import talk
from slaphappy.room.past.views import history
from tests.room.table import CRAP, SLAP, Table, refused

PACKS = GAMES[CRAP].packs


def dealt(table):
    faces, printed = table.position.faces, table.position.printed
    return {printed(text) for face in faces for text in (face.situation, face.reaction)}


def decks(table):
    return [deck.id for deck in table.screen(1).table.decks]


@pytest.mark.parametrize("chosen_under", [CRAP, SLAP])
def test_a_family_room_deals_only_the_family_pack(chosen_under):
    table = Table(chosen_under)
    table.configure(family=True)
    table.configure(game=CRAP)
    assert dealt(table.start()) <= {*PACKS["family"].situations, *PACKS["family"].reactions}


def test_a_deck_that_is_added_in_a_family_room_gives_only_its_mild_cards_and_no_blanks():
    table = Table()
    table.configure(family=True, packs=(CRAP, "family"), options={"mild": False, "blanks": True})
    assert not dealt(table.start()) & set(PACKS[CRAP].spicy)
    assert not table.position.blank_cards


def test_switching_off_gives_back_the_decks_and_options_that_the_host_had():
    table = Table()
    table.configure(packs=("after-dark",), options={"blanks": True})
    table.configure(family=True)
    assert decks(table) == ["family"]
    table.configure(options={"mild": True, "vote": True})
    table.configure(family=False)
    options = table.room.table.settings.options_for(GAMES[CRAP])
    assert (decks(table), options.mild, options.blanks, options.vote) == (["after-dark"], False, True, True)


def test_only_the_host_sees_and_removes_what_others_wrote():
    table = Table()
    table.send(2, c.AddCard("reaction", "Hide."))
    assert [len(views.me_view(table.room, member).written) for member in (1, 2, 3)] == [1, 1, 0]
    table.send(3, c.DropCard("reaction", "Hide."))
    assert table.room.table.cards
    table.send(1, c.DropCard("reaction", "Hide."))
    assert not table.room.table.cards


def test_in_a_family_room_a_guests_card_is_dealt_only_once_the_host_approves_it():
    table = Table()
    table.send(2, c.AddCard("reaction", "Written before."))
    table.configure(family=True)
    for member, text in ((1, "The host's."), (2, "Approved."), (3, "Waiting.")):
        table.send(member, c.AddCard("reaction", text))
    with refused("host_only"):
        table.send(3, c.ApproveCard("reaction", "Waiting."))
    table.send(1, c.ApproveCard("reaction", "Approved."))
    table.restart()
    assert table.room.table.settings.family
    written = {card.text for card in table.room.table.cards}
    assert dealt(table.start()) & written == {"The host's.", "Approved."}


def test_a_card_stays_approved_when_its_writer_takes_their_old_seat_back():
    table = Table()
    table.configure(family=True)
    asker = table.join("Bo")
    for text in ("Approved.", "Waiting."):
        table.send(asker, c.AddCard("reaction", text))
    table.send(1, c.ApproveCard("reaction", "Approved."))
    table.send(asker, c.RequestSeat(2))
    table.send(1, c.AnswerRequest(asker, allow=True))
    assert [(card.by, card.approved) for card in table.room.table.cards] == [(2, True), (2, False)]


def test_a_family_room_has_reactions_but_no_messages():
    table = Table()
    table.configure(family=True)
    assert talk.said(table.room.table, table.members[2], c.Say(reaction="clap"))
    with refused("family_talk"):
        talk.said(table.room.table, table.members[2], c.Say(text="Hello"))


def test_a_family_rooms_history_leaves_out_the_jokes_of_other_games():
    table = Table().start()
    table.finish()
    assert history(table.room, 1, 1).jokes and not history(table.room, 1, 1).mild
    table.configure(family=True)
    assert not history(table.room, 1, 1).jokes
    table.start().finish()
    assert history(table.room, 1, 1).jokes and history(table.room, 1, 1).mild
