"""Built-in packs at a table, and the characters who sit there."""

import pytest

from slaphappy.games import GAMES
from slaphappy.protocol import commands as c
from tests.room.table import CRAP, SLAP, Table, refused

GAME = GAMES[CRAP]


def dealt(table):
    return set(GAME.decks.met(table.position))


def offered(table):
    return table.screen(1).table.next_pack


def test_the_box_is_the_default_and_a_pack_takes_its_place():
    table = Table()
    assert (table.screen(1).table.decks, table.screen(1).table.deck_size) == ([], 250)
    table.configure(packs=("family",))
    assert [(deck.id, deck.name) for deck in table.screen(1).table.decks] == [("family", "Family")]
    assert dealt(table.start()) < {*GAME.packs["family"].situations, *GAME.packs["family"].reactions}
    table.finish().check_log()
    table.configure(packs=())
    assert table.screen(1).table.decks == []


def test_an_unknown_pack_is_refused():
    with refused("no_deck"):
        Table().configure(packs=("family", "nope"))


def test_mild_cards_only_applies_to_packs():
    table = Table()
    table.configure(packs=tuple(GAME.packs), options={"mild": True})
    assert table.screen(1).table.deck_size == 690
    assert not dealt(table.start()) & GAME.packs["after-dark"].spicy


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_four_whole_ten_player_games_with_all_packs_repeat_no_card_across_restarts(seed):
    table, met = Table(CRAP, 10, seed=seed), set()
    table.configure(packs=tuple(GAME.packs))
    for _ in range(4):
        assert table.start().finish().position.winner is not None
        assert not dealt(table) & met
        met |= dealt(table)
        table.restart()
        for member in table.people:
            table.connect(member)
    assert len(met) > 2 * 4 * 150


def test_the_next_pack_is_offered_once_too_few_cards_are_unseen_and_then_comes_first():
    table = Table(CRAP, 10)
    assert offered(table) is None
    met = dealt(table.start().finish())
    offer = offered(table)
    assert (offer.name, offer.unseen, offer.packs) == ("Family", 250 - len(met) // 2, [CRAP, "family"])
    table.configure(packs=tuple(offer.packs))
    assert offered(table) is None
    assert not dealt(table.start()) & met


def test_nothing_is_offered_while_plenty_is_left():
    assert offered(Table().start().finish()) is None


@pytest.mark.parametrize(
    ("packs", "mild", "next_pack"),
    [(("family",), False, "work"), (("family", "work"), False, None), (("family", "work"), True, CRAP),
     ((CRAP, "family", "work"), True, None), ((CRAP, "family", "work"), False, "after-dark")],
)  # fmt: skip
def test_a_mild_table_is_offered_nothing_spicy(packs, mild, next_pack):
    table = Table(CRAP, 10)
    table.configure(packs=packs, options={"mild": mild})
    for _ in range(5 * len(packs)):
        table.start().send(1, c.End(len(table.room.games)))
    offer = offered(table)
    assert (offer and offer.id) == next_pack


def test_a_character_sits_under_its_name_and_says_why_it_picked():
    table = Table(CRAP, 1)
    for character in ("sly", "sly", None):
        table.send(1, c.AddBot(character=character))
    members = table.screen(1).table.members[1:]
    assert [(one.name, one.character) for one in members] == [
        ("Sly", "sly"),
        ("Sly 2", "sly"),
        ("Slapbot", None),
    ]
    pairs = table.start().finish().position.winning_pairs
    assert [pair.why and pair.why.character for pair in pairs[:4]] == [None, "sly", "sly", None]
    assert len(table.room.won) == len(pairs)
    table.check_log()


@pytest.mark.parametrize("game", [SLAP, "snap"])
def test_a_character_follows_the_table_to_another_game(game):
    table = Table(CRAP, 1)
    table.send(1, c.AddBot(character="kaboom"))
    table.configure(game=game)
    table.start().play_until(lambda: table.match.finish)
    assert table.match.finish.claims[0].seat == 1
