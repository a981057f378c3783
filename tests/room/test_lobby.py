"""Setting games up, and what a table carries from one to the next."""

import pytest

from slaphappy.engine.deck import Deck
from slaphappy.games import GAMES
from slaphappy.protocol import commands as c
from slaphappy.room import orders
from slaphappy.room.table.settings import Mix
from tests.room.table import CRAP, SLAP, Table, refused


def use_deck(table, situations, reactions):
    halves = tuple(f"if {n}" for n in range(situations)), tuple(f"do {n}" for n in range(reactions))
    table.deck = Deck("Ours", *halves)
    table.send(1, orders.UseMix(Mix((), "digest", (situations, reactions), (situations, reactions))))


def dealt(table):
    """The texts that have been in a hand this game."""
    position = table.position
    cards = set(range(len(position.faces))) - set(position.stock[: position.undealt])
    return {
        text for card in cards for text in (position.faces[card].situation, position.faces[card].reaction)
    }


def test_the_host_orders_the_seats_and_chooses_who_starts():
    table = Table()
    table.send(1, c.OrderSeats((3, 1, 2)))
    table.configure(first=2)
    table.send(1, c.Start(0))
    assert ([player.name for player in table.match.players], table.waiting) == (["Cy", "Ann", "Bo"], [2])


def test_otherwise_chance_chooses_and_never_the_mock_hand():
    tables = [Table(CRAP, 2, seed=seed) for seed in range(20)]
    for table in tables:
        table.send(1, c.Start(0))
    assert {table.public.active for table in tables} == {0, 1}


@pytest.mark.parametrize("seats", [(1, 2), (1, 2, 2), (1, 2, 3, 4)])
def test_an_order_of_other_seats_is_stale(seats):
    with refused("stale"):
        Table().send(1, c.OrderSeats(seats))


def test_one_person_needs_a_bot():
    table = Table(SLAP, 1)
    with refused("too_few"):
        table.start()
    table.add_bot("hard")
    assert [player.bot for player in table.start().match.players] == [False, True]


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"game": "whist"}, "bad_input"),
        ({"options": {"vote": "yes"}}, "bad_option"),
        ({"options": {"target": 7}}, "illegal"),
        ({"timer_seconds": 1}, "bad_option"),
    ],
)
def test_a_bad_setting_is_refused(settings, code):
    with refused(code):
        Table().configure(**settings)


@pytest.mark.parametrize(
    "command",
    [c.Configure(game=SLAP), c.Configure(options={}), c.AddBot(), c.Start(1), c.ToLobby(), c.Watch(True)],
    ids=repr,
)
def test_the_set_up_cannot_change_in_mid_game(command):
    with refused("game_running"):
        Table().start().send(1, command)


def test_each_game_keeps_its_own_options():
    table = Table()
    table.configure(options={"likes": True})
    table.configure(game=SLAP, options={"wrong_slap": "none"})
    table.configure(game=CRAP)
    assert table.screen(2).table.options.likes


def test_the_estimate_follows_the_target_and_the_clock():
    table = Table()
    usual = table.screen(1).table.estimate_minutes
    table.configure(options={"target": 2})
    assert 0 < table.screen(1).table.estimate_minutes < usual
    table.configure(game=SLAP, clock_minutes=2)
    assert table.screen(1).table.estimate_minutes == 2


@pytest.mark.parametrize(("game", "people", "minutes"), [(SLAP, 5, 0), (SLAP, 6, 10), (CRAP, 6, 0)])
def test_a_clock_is_advised_for_a_slap_game_of_six_or_more(game, people, minutes):
    assert Table(game, people).screen(1).table.advised_clock_minutes == minutes


# The evening


def test_the_table_keeps_score_across_both_games():
    table = Table(CRAP, 2)
    table.add_bot()
    wins = [0, 0, 0]
    for game in (CRAP, SLAP, CRAP):
        table.configure(game=game, clock_minutes=1, options={"target": 2})
        wins[table.start().finish().screen(1).play.result.winner] += 1
        table.send(1, c.ToLobby())
    assert [member.wins for member in table.screen(2).table.members] == wins


def test_a_win_by_the_mock_hand_counts_for_nobody():
    def played(seed):
        table = Table(CRAP, 2, seed=seed)
        table.configure(options={"stand_in": "sly"})
        return table.start().finish()

    tables = map(played, range(50))
    table = next(table for table in tables if table.screen(1).play.result.winner == 2)
    assert [member.wins for member in table.members.values()] == [0, 0]


@pytest.mark.parametrize("own_deck", [True, False])
def test_no_card_is_seen_again_until_the_deck_is_through(own_deck):
    table, met = Table(CRAP, 4), set()
    if not own_deck:
        use_deck(table, 250, 250)
    table.configure(options={"target": 4})
    while len(met) < 500:
        table.start().finish()
        fresh = dealt(table) - met
        met |= fresh
        assert fresh == dealt(table) or len(met) == 500
        table.restart()
        for member in table.people:
            table.connect(member)
    last = dealt(table)
    assert not dealt(table.start()) & last


def test_the_cards_of_a_game_that_was_ended_early_count_as_seen():
    table = Table(CRAP, 10).start()
    met = dealt(table)
    table.send(1, c.End(1))
    assert not dealt(table.start()) & met


def test_a_deck_that_is_too_small_says_how_many_cards_are_missing():
    table = Table()
    use_deck(table, 30, 100)
    assert (table.screen(1).table.deck_size, table.screen(1).table.cards_missing) == (30, 6)
    with refused("illegal") as refusal:
        table.start()
    assert refusal.value.rule == "C11"


def test_a_top_up_fills_it_with_our_own_cards_mild_if_asked_and_fresh_each_game():
    table, fillers = Table(), []
    use_deck(table, 10, 40)
    table.configure(top_up=True, options={"mild": True})
    for game in range(1, 6):
        table.start().finish()
        situations = {face.situation for face in table.position.faces}
        assert len(situations) == 36
        assert situations > set(table.deck.situations)
        assert not situations & GAMES[CRAP].decks.own().spicy
        fillers += dealt(table) & situations - set(table.deck.situations)
        assert len(fillers) == len(set(fillers)), game


def test_a_mix_that_is_no_longer_stored_is_reported():
    table = Table()
    use_deck(table, 40, 40)
    table.deck = None
    with refused("deck_gone"):
        table.start()


# Guests' cards


def test_a_guests_card_is_secret_from_other_guests_and_comes_up_early():
    table = Table()
    table.send(2, c.AddCard("reaction", " Blame\nthe dog "))
    assert table.screen(2).me.cards == [("reaction", "Blame the dog")]
    assert "Blame the dog" not in table.sent_to(3)
    position = table.start().position
    early = (*sum(position.hands, ()), *position.stock)[:37]
    assert "Blame the dog" in [position.faces[card].reaction for card in early]


def test_guests_cards_count_towards_the_decks_size():
    table = Table()
    use_deck(table, 35, 40)
    table.send(3, c.AddCard("situation", "One more"))
    assert table.screen(1).table.cards_missing == 0
    assert len(table.start().position.faces) == 36


@pytest.mark.parametrize(
    ("text", "code"), [(" ", "card_empty"), ("x" * 301, "card_long"), ("RUN", "card_repeat")]
)
def test_a_bad_card_is_refused(text, code):
    table = Table()
    table.send(3, c.AddCard("reaction", "Run"))
    with refused(code):
        table.send(2, c.AddCard("reaction", text))


def test_a_guest_adds_thirty_at_most():
    table = Table()
    for number in range(30):
        table.send(2, c.AddCard("reaction", str(number)))
    with refused("card_limit"):
        table.send(2, c.AddCard("situation", "And another"))


@pytest.mark.parametrize(
    ("by", "command", "left"),
    [(2, c.DropCard("reaction", "Run"), 0), (3, c.DropCard("reaction", "Run"), 1), (1, c.Remove(2), 0)],
)
def test_a_card_goes_when_its_writer_drops_it_or_is_removed(by, command, left):
    table = Table()
    table.send(2, c.AddCard("reaction", "Run"))
    table.send(by, command)
    assert len(table.room.table.cards) == left
