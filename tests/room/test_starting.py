"""The lobby's "may I start?" and Start itself never disagree."""

from random import Random

import pytest

from slaphappy.decks import stored
from slaphappy.engine.deck import Deck
from slaphappy.games import GAMES
from slaphappy.protocol import commands as c
from slaphappy.protocol.refusals import Refused
from slaphappy.room import orders
from slaphappy.room.table.settings import Mix
from slaphappy.server import deck_jobs as jobs
from tests.room.table import CRAP, SLAP, Table, refused


def use_deck(table, situations, reactions, spicy=()):
    halves = tuple(f"if {n}" for n in range(situations)), tuple(f"do {n}" for n in range(reactions))
    table.deck = Deck("Ours", *halves, frozenset(spicy))
    mixed = jobs.do(jobs.Blend([0]), stored.pack(table.deck))
    table.send(1, orders.UseMix(Mix((), "digest", mixed.halves, mixed.mild_halves, mixed.fingerprints)))


def test_a_written_card_that_the_deck_has_already_is_not_counted():
    table = Table()
    use_deck(table, 35, 36)
    table.send(2, c.AddCard("situation", "IF  7"))
    seen = table.screen(1).table
    assert (seen.deck_size, seen.cards_missing, seen.obstacle.params["missing"]) == (35, 1, 1)
    table.send(2, c.AddCard("situation", "Something new"))
    assert table.screen(1).table.obstacle is None
    assert len(table.start().position.faces) == 36


def test_a_shared_screen_is_told_that_hidden_hands_cannot_start(monkeypatch):
    monkeypatch.setattr(GAMES[CRAP], "passes_round", False)
    table = Table(SLAP, 1)
    table.send(1, c.AddLocal("Bo"))
    assert table.screen(1).table.obstacle is None
    table.configure(game=CRAP)
    assert table.screen(1).table.obstacle.code == "needs_own_screen"


@pytest.mark.parametrize("seed", range(60))
def test_the_lobby_foretells_what_start_does(seed):
    rng = Random(seed)
    table = Table(people=rng.randint(1, 4))
    use_deck(table, rng.randint(33, 40), rng.randint(33, 40), [f"if {n}" for n in rng.sample(range(33), 3)])
    table.configure(options={"mild": rng.random() < 0.5}, top_up=rng.random() < 0.2)
    for n in rng.sample(range(44), 14):
        table.send(1, c.AddCard("situation", f"If {n}"))
        table.send(1, c.AddCard("reaction", f"Do {n}"))
    seen = table.screen(1).table
    try:
        table.start()
    except Refused as refusal:
        assert (seen.obstacle.code, seen.obstacle.message) == (refusal.code, str(refusal))
    else:
        assert seen.obstacle is None
        assert seen.top_up or len(table.position.faces) == seen.deck_size


def test_a_repeat_of_one_of_our_own_cards_is_not_counted():
    table, own = Table(), GAMES[CRAP].decks.own()
    table.send(1, c.AddCard("situation", own.situations[-1]))
    table.send(1, c.AddCard("reaction", own.reactions[0]))
    assert table.screen(1).table.deck_size == own.size


def test_a_rematch_leaves_out_closed_tabs_and_they_get_their_seats_back_later():
    table = Table(people=4).start()
    table.send(1, c.End(1))
    table.drop(3)
    assert table.screen(1).table.left_out == (3,)
    assert [player.name for player in table.start().match.players] == ["Ann", "Bo", "Di"]
    table.connect(3)
    table.send(1, c.End(2))
    assert 3 in table.room.table.seats
    table.check_log()


def test_a_rematch_against_a_closed_tab_alone_waits():
    table = Table(SLAP, 2).start()
    table.send(1, c.End(1))
    table.drop(2)
    assert table.screen(1).table.obstacle.code == "too_few"
    with refused("too_few"):
        table.start()


def test_the_lobby_counts_cards_for_whoever_takes_an_absent_players_seat():
    table = Table(people=10).start()
    table.send(1, c.End(1))
    table.join("Kim")
    table.drop(3)
    use_deck(table, 75, 75)
    assert table.screen(1).table.obstacle.params["missing"] == 5
    with refused("illegal"):
        table.start()
