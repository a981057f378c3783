"""The scheme of docs/fair-slaps.md, point by point."""

from collections import Counter
from itertools import permutations

import pytest

from slaphappy.protocol import commands as c
from tests.room.racing import ANN, BO, CY, dealt, finish, kinds, on_a_double, turn_over
from tests.room.table import SLAP, Table, refused

# Reveal together


@pytest.mark.parametrize(("slowest", "lead"), [(0, 80), (60, 110), (200, 180), (2000, 200)])
def test_a_card_is_revealed_late_enough_for_the_slowest_link_but_within_200_ms(slowest, lead):
    table = dealt("peach")
    table.connect(CY, slowest)
    table.act(ANN, "flip")
    assert table.match.window.at - table.now == lead


def test_every_screen_and_the_tv_get_the_same_reveal_time():
    table = dealt("peach")
    tv = table.join("", "screen")
    table.act(ANN, "flip")
    assert {table.screen(member).play.window.at for member in (ANN, BO, CY, tv)} == {table.match.window.at}


def test_a_spectators_slow_link_delays_no_card():
    table = dealt("peach")
    table.join(round_trip=300)
    table.act(ANN, "flip")
    assert table.match.window.at - table.now == 80


def test_the_link_of_a_shared_screen_counts_although_its_owner_only_watches():
    table = Table(SLAP, 2)
    table.send(BO, c.AddLocal("Kid"))
    table.send(BO, c.Watch(True))
    table.connect(BO, 200)
    table.start().act(ANN, "flip")
    assert table.match.window.at - table.now == 180


# Time it on the phone, and bound it on the server


def test_the_fastest_hand_wins_although_its_slap_arrives_last():
    table = on_a_double(round_trips=(10, 300, 10))
    table.advance(355)
    table.slap(ANN, 350)
    table.advance(115)
    table.slap(BO, 320)
    assert finish(table) == [(BO, 320), (ANN, 350)]
    assert table.public.counts == [5, 7, 5]
    table.check_log()


@pytest.mark.parametrize(
    ("round_trip", "arrives", "claims", "counts_as"),
    [
        (60, 430, 400, 400),
        (60, 560, 400, 400),
        (60, 600, 400, 440),
        (400, 800, 100, 300),
        (3000, 800, 100, 300),
        (60, 50, 20, 100),
        (60, 0, 0, 100),
    ],
)
def test_a_slap_is_bounded_by_its_arrival_its_link_and_the_floor(round_trip, arrives, claims, counts_as):
    table = on_a_double(round_trips=(round_trip, 0, 0))
    table.advance(arrives)
    table.slap(ANN, claims)
    table.until(lambda: table.match.finish)
    assert finish(table) == [(ANN, counts_as)]


def test_time_spent_in_the_servers_own_queue_is_not_held_against_a_slap():
    table = on_a_double()
    table.advance(800)
    table.send(ANN, c.Slap(table.match.window.id, 300), arrived=table.match.window.at + 300)
    assert finish(table) == [(ANN, 300)]


def test_a_slap_that_is_sent_before_the_reveal_wins_nothing_sooner_and_only_ties_at_the_floor():
    table = dealt("yoga_pants")
    table.act(ANN, "flip")
    table.slap(BO, 0)
    table.advance(table.match.window.at + 100 - table.now)
    table.slap(CY, 100)
    table.until(lambda: table.match.finish)
    assert sorted(finish(table)) == [(BO, 100), (CY, 100)]


# Wait only while someone could still win


def test_the_verdict_comes_as_soon_as_every_rival_has_been_quiet_for_as_long():
    table = on_a_double(round_trips=(20, 20, 20))
    table.advance(310)
    table.slap(ANN, 300)
    table.quiet(BO, 300)
    table.quiet(CY, 299)
    assert table.screen(ANN).play.finish is None
    table.quiet(CY, 301)
    assert finish(table) == [(ANN, 300)]


@pytest.mark.parametrize(("round_trip", "verdict_at"), [(20, 420), (300, 700), (5000, 800)])
def test_a_silent_rival_is_waited_for_only_while_their_slap_could_be_credited(round_trip, verdict_at):
    table = on_a_double(round_trips=(0, round_trip, 0))
    table.advance(300)
    table.slap(ANN, 300)
    table.until(lambda: table.match.finish)
    assert table.now - table.match.finish.at == verdict_at


def test_nobody_waits_for_a_player_who_sits_out_or_is_not_connected():
    table = dealt("peach", "peach")
    table.flip()
    table.slap(CY, 300)
    turn_over(table)
    table.drop(BO)
    table.advance(300)
    table.slap(ANN, 300)
    assert finish(table) == [(ANN, 300)]


def test_quiet_about_the_last_card_says_nothing_about_this_one():
    table = dealt("peach", "peach")
    table.flip()
    for member in table.people:
        table.quiet(member, 900)
    table.flip()
    table.advance(300)
    table.slap(ANN, 300)
    assert table.match.finish is None


@pytest.mark.parametrize("order", list(permutations([(ANN, 330), (BO, 310), (CY, 320)])))
def test_the_order_of_arrival_never_decides(order):
    table = on_a_double()
    table.advance(340)
    for member, ms in order:
        table.slap(member, ms)
    assert finish(table) == [(BO, 310), (CY, 320), (ANN, 330)]


def test_an_exact_tie_is_broken_at_random():
    winners = Counter()
    for seed in range(100):
        table = on_a_double(seed=seed)
        table.advance(300)
        table.slap(ANN, 300)
        table.slap(BO, 300)
        table.slap(CY, 301)
        assert table.position.piles_won == 1
        winners[finish(table)[0][0]] += 1
    assert winners.keys() == {ANN, BO}
    assert 35 <= winners[ANN] <= 65


def test_no_screen_learns_of_a_good_slap_before_the_verdict():
    table = on_a_double()
    before = table.screen(BO)
    table.advance(300)
    table.slap(ANN, 300)
    assert table.screen(BO)._replace(seq=0) == before._replace(seq=0)


def test_a_slower_slap_joins_the_photo_finish_and_costs_nothing():
    table = on_a_double()
    window = table.match.window.id
    table.advance(300)
    table.slap(ANN, 300)
    table.advance(200)
    counts = table.public.counts
    table.slap(BO, 480, window)
    assert finish(table) == [(ANN, 300), (BO, 480)]
    assert table.public.counts == counts


def test_a_winner_is_never_corrected():
    table = on_a_double(round_trips=(0, 300, 0))
    window = table.match.window.id
    table.advance(300)
    table.slap(ANN, 300)
    table.quiet(BO, 300)
    table.quiet(CY, 300)
    with refused("too_slow"):
        table.slap(BO, 200, window)
    assert finish(table) == [(ANN, 300)]


def test_a_handicap_is_taken_off_the_time_and_is_waited_for():
    table = on_a_double()
    table.send(ANN, c.Adjust(BO, head_start=250))
    table.advance(300)
    table.slap(ANN, 300)
    table.quiet(BO, 320)
    table.advance(240)
    table.slap(BO, 540)
    assert finish(table) == [(BO, 540), (ANN, 300)]


# Keep a steady beat


@pytest.mark.parametrize(("pace", "beat"), [("relaxed", 1400), ("normal", 900), ("frantic", 600)])
def test_a_flip_pressed_early_waits_for_the_beat(pace, beat):
    table = dealt("peach", "banana")
    table.configure(pace=pace)
    table.flip()
    shown_at = table.now
    table.act(BO, "flip")
    for member in table.people:
        table.quiet(member, beat)
    table.until(lambda: table.position.flips == 2)
    assert table.now - shown_at == beat


@pytest.mark.parametrize("second", ["peach", "banana"])
def test_slaps_made_within_the_beat_are_waited_for_whether_or_not_the_card_is_good(second):
    table = dealt("peach", second, "cherry", round_trips=(300, 0, 0))
    turn_over(table, 2)
    shown_at = table.now
    table.act(CY, "flip")
    table.until(lambda: table.position.flips == 3)
    assert table.now - shown_at == 900 + 300 + 100


def test_a_slow_link_that_slaps_at_the_end_of_the_beat_beats_the_waiting_flip():
    table = on_a_double(round_trips=(300, 0, 0))
    table.act(CY, "flip")
    table.advance(890 + 150)
    table.slap(ANN, 890)
    assert finish(table) == [(ANN, 890)]
    table.advance(2000)
    assert table.position.flips == 2


# A card can be slapped until it is covered


@pytest.mark.parametrize("cards", [("peach", "peach"), ("yoga_pants",)])
def test_a_card_with_no_effect_can_be_slapped_long_after_the_beat(cards):
    table = dealt(*cards)
    turn_over(table, len(cards))
    table.advance(3000)
    table.slap(CY, 3000)
    table.until(lambda: table.match.finish)
    assert finish(table) == [(CY, 3000)]


@pytest.mark.parametrize("card", ["plus1", "plus2", "plus3", "bouncer", "cheek_peek", "wedgie", "paddle"])
def test_a_card_with_an_effect_closes_when_the_beat_ends(card):
    table = dealt(card)
    table.flip()
    for member in table.people:
        table.quiet(member, 900)
    table.advance(899)
    assert table.match.window
    table.advance(1)
    assert table.match.window is None


def test_a_failed_challenge_gives_the_pile_away_when_the_beat_ends():
    table = dealt("plus1", "peach")
    turn_over(table, 2)
    table.advance(999)
    assert table.position.piles_won == 0
    table.advance(1)
    assert kinds(table)[-1] == "challenge_won"


def test_a_good_slap_on_a_challenges_last_flip_comes_before_the_challenge():
    table = dealt("peach", "plus1", "peach", round_trips=(300, 0, 0))
    turn_over(table, 3)
    table.advance(1040)
    table.slap(ANN, 890)
    assert kinds(table)[-1] == "sandwich"


# A slow hand is not a wrong slap


@pytest.mark.parametrize(("ms", "is_free"), [(0, True), (149, True), (150, False)])
def test_a_wrong_slap_is_free_in_the_first_150_ms_after_a_missed_chance(ms, is_free):
    table = dealt("peach", "peach", "banana")
    turn_over(table, 3)
    table.advance(ms)
    if is_free:
        with refused("too_slow"):
            table.slap(ANN, ms)
    else:
        table.slap(ANN, ms)
    assert table.public.sitting_out == (() if is_free else (0,))


@pytest.mark.parametrize("cards", [("peach", "banana"), ("bouncer", "peach", "peach", "banana")])
def test_an_early_wrong_slap_pays_after_a_plain_card_or_a_blocked_chance(cards):
    table = dealt(*cards)
    turn_over(table, len(cards))
    table.advance(100)
    table.slap(CY, 100)
    assert kinds(table)[-1] == "wrong_slap"


def test_a_late_wrong_slap_cannot_claim_to_have_been_a_slow_hand():
    table = dealt("peach", "peach", "banana")
    turn_over(table, 3)
    table.advance(400)
    table.slap(ANN, 100)
    assert kinds(table)[-1] == "wrong_slap"


def test_everyone_who_slaps_a_blocked_chance_pays_and_nobody_wins():
    table = dealt("bouncer", "yoga_pants")
    turn_over(table, 2)
    table.advance(300)
    table.slap(ANN, 300)
    table.slap(CY, 280)
    assert kinds(table)[-2:] == ["blocked_slap", "blocked_slap"]
    assert table.position.piles_won == 0
