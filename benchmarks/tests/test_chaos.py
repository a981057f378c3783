"""A short run of the chaos benchmark, and a planted fault of each kind to show that its checks can fail."""

from math import inf

import msgspec
import pytest
from msgspec.structs import replace

from benchmarks.chaos.evening import GAMES_AN_EVENING, play_evening
from slaphappy.games import GAMES
from slaphappy.games.crap_or_slap import actions, moves, rules, turn, views
from slaphappy.games.crap_or_slap.position import Judging, with_seat
from slaphappy.games.slap_dem_cheeks import centre, slaps
from slaphappy.games.slap_dem_cheeks import views as slap_views
from slaphappy.room.log import evolve, history
from slaphappy.room.match import deadlines, play
from slaphappy.room.table import people

CRAP = GAMES["crap-or-slap"]


@pytest.mark.parametrize("seed", range(12))
def test_an_evening_of_chaos_has_no_fault(seed):
    outcome = play_evening(seed)
    assert outcome.fault == ""
    assert outcome.counts["games"] == GAMES_AN_EVENING
    assert outcome.counts["views_checked"] > 0


def test_a_seed_plays_the_same_evening_again():
    assert play_evening(3) == play_evening(3)


@pytest.fixture
def plant(monkeypatch):
    """Replace a function with one that is given the original first. Gives the first fault that is found."""

    def first_fault(owner, name, faulty):
        original = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *args: faulty(original, *args))
        monkeypatch.setitem(rules.RULES, moves.Pick, turn.pick)
        return next((fault for seed in range(20) if (fault := play_evening(seed).fault)), "none")

    return first_fault


def test_it_catches_a_table_that_waits_for_someone_who_has_gone(plant):
    def no_autopilot(seat_step, draft, match, seat, calm_from):
        member = draft.room.table.members.get(match.players[seat].member)
        is_away = member and draft.presence.away_since(member) is not None
        return deadlines.NEVER if is_away else seat_step(draft, match, seat, calm_from)

    assert plant(deadlines, "_seat_step", no_autopilot).startswith("stalled: nothing is due")


def test_it_catches_a_role_that_never_passes_on(plant):
    assert plant(people, "host_passes_at", lambda passes_at, draft: inf).startswith("stalled")


def test_it_catches_an_answer_shown_before_it_is_turned_over(plant):
    def face_up(public, position):
        laid = getattr(position.phase, "shuffled", ())
        return replace(public(position), answers=tuple(map(position.reading, laid)))

    assert plant(views, "public", face_up) == "leaks: in the public view"


def test_it_catches_a_hand_sent_to_the_wrong_seat(plant):
    fault = plant(views, "private", lambda private, position, seat: private(position, 0))
    assert fault == "leaks: in a private view"


def test_it_catches_a_peek_that_outlasts_its_flip(plant):
    def always(private, position, seat):
        return slap_views.Private(position.piles[seat][0]) if position.piles[seat] else None

    assert plant(slap_views, "private", always) == "leaks: in a private view"


def test_it_catches_answers_listed_in_the_order_laid(plant):
    def as_laid(public, position):
        phase = position.phase
        if not isinstance(phase, Judging) or not phase.all_read:
            return public(position)
        return replace(public(position), answers=tuple(map(position.reading, phase.answers)))

    assert plant(views, "public", as_laid).startswith("leaks")


def test_it_catches_a_shuffle_that_keeps_the_order_laid(plant):
    def lazy(chance, position, rng):
        move = chance(position, rng)
        is_shuffle = isinstance(move, moves.Shuffle)
        return moves.Shuffle(tuple(laid.card for laid in position.phase.answers)) if is_shuffle else move

    assert plant(actions, "chance", lazy).startswith("leaks: in the outcome")


@pytest.mark.parametrize("telltale", ["seat", "card"])
def test_it_catches_an_id_on_an_answer(plant, telltale):
    def with_ids(public, position):
        face_up = (
            position.phase.shuffled[: position.phase.turned] if hasattr(position.phase, "turned") else ()
        )
        return replace(public(position), votes=tuple(hash((getattr(laid, telltale), 7)) for laid in face_up))

    assert plant(views, "public", with_ids).startswith("leaks")


def test_it_catches_a_pause_whose_length_tells_the_author(plant, monkeypatch):
    # That check sees it too, and which comes first depends on the evening.
    monkeypatch.setattr("benchmarks.chaos.leaks.check_decision", lambda *args: None)

    def telling(wait, position):
        phase = position.phase
        next_up = phase.shuffled[phase.turned :] if isinstance(phase, Judging) else ()
        real = wait(position)
        return replace(real, thinking_ms=real.thinking_ms + (next_up[0].seat if next_up else 0))

    assert plant(CRAP, "wait", telling) == "leaks: in the timing of the next step"


def test_it_catches_a_turn_that_scores_twice(plant):
    def twice(pick, position, move):
        after = pick(position, move)
        seat = after.winning_pairs[-1].seat
        won = with_seat(after.won, seat, after.won[seat] + after.stock[-1:])
        return replace(after, won=won, stock=after.stock[:-1])

    assert plant(turn, "pick", twice).startswith("double_scores: the picks give")


def test_it_catches_a_pile_that_is_taken_twice(plant):
    fault = plant(slaps, "take_pile", lambda take, position, *why: take(take(position, *why), *why))
    assert fault == "double_scores: a pile was taken twice"


def test_it_catches_a_game_that_counts_twice_for_the_evening(plant):
    fault = plant(evolve, "_settle", lambda settle, room, match: settle(settle(room, match), match))
    assert fault.startswith("double_scores") and "games" in fault


def test_it_catches_a_card_that_is_drawn_and_stays_in_the_stock(plant):
    fault = plant(
        turn, "draw", lambda draw, position, *who: replace(draw(position, *who), stock=position.stock)
    )
    assert fault.startswith("misplaced_cards")


def test_it_catches_a_card_that_is_buried_and_stays_in_its_pile(plant):
    def copy(bury, position, *how):
        return replace(centre.bury(position, *how), piles=position.piles)

    assert plant(slaps, "bury", copy).startswith("misplaced_cards")


def test_it_catches_a_stale_action_that_is_obeyed(plant):
    assert plant(play, "_require_stage", lambda *_: None).startswith("repeats_obeyed")


def test_it_catches_a_record_that_lacks_its_last_move(plant):
    def cut_short(game_record, entries):
        record = msgspec.json.decode(game_record(entries))
        return msgspec.json.encode({**record, "moves": record["moves"][:-1]})

    assert plant(history, "game_record", cut_short) == "bad_replays: the record differs"
