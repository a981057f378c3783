"""Every game, at every table size, played at random."""

from contextlib import suppress
from random import Random

import msgspec
import pytest

from harness.ledger import ledger_for
from harness.options import random_options
from harness.twins import twinning_for
from slaphappy.engine import record
from slaphappy.engine.errors import IllegalMove
from slaphappy.engine.game import FEWEST_PLAYERS, MOST_PLAYERS, Seating, new_setup
from slaphappy.engine.moves import Action
from slaphappy.games import GAMES

LAST_CALL_AFTER = 250
MOVES = ("lead", "answer", "turn_over", "pick", "vote", "like", "redraw", "flip", "wedgie", "paddle", "")


def is_left_to_chance(game, position):
    return game.chance and game.chance.after(position) is not None


def random_move(game, position, rng):
    race, seats = game.race, range(position.seats)
    if race and position.turns > LAST_CALL_AFTER and not race.is_last_call(position):
        return race.last_call
    if race and race.is_open(position):
        able = [seat for seat in seats if race.may_enter(position, seat)]
        is_tempting = rng.random() < (0.7 if race.is_winnable(position) else 0.05)
        return race.entry(rng.choice(able), 300) if able and is_tempting else race.close
    if game.latecomers and game.latecomers.may_enter_now(position) and rng.random() < 0.03:
        return game.latecomers.admit(position, "Late", rng)
    may_shrink = game.latecomers and len(seats) > 3 and rng.random() < 0.02
    if may_shrink and (move := game.latecomers.dismiss(position, rng.choice(seats[2:]))):
        return move
    if is_left_to_chance(game, position):
        return game.chance.move(position, rng)
    seat = rng.choice(game.wait(position).seats)
    actions = game.actions(position, seat)
    # Players who spent their points as fast as they won them would never finish.
    action = rng.choices(actions, [0.1 if action.move == "redraw" else 1 for action in actions])[0]
    sent = msgspec.to_builtins(action) | {"said": rng.random() < 0.7}
    return game.move_for(position, seat, msgspec.convert(sent, game.shapes.action), rng)


def what_is_seen(game, position, seat):
    if seat is None:
        return (
            game.public_view(position),
            game.spectators and game.spectators.actions(position, 99),
            position.news,
        )
    return game.public_view(position), game.actions(position, seat), game.private_view(position, seat)


def check_that_only_listed_actions_are_legal(game, position, rng):
    if not is_left_to_chance(game, position):
        seat, action = rng.randrange(position.seats), Action(rng.choice(MOVES), rng.randrange(-1, 11))
        with suppress(IllegalMove):
            game.play(position, game.move_for(position, seat, action, rng))
            assert {action, Action(action.move)} & set(game.actions(position, seat))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("players", range(FEWEST_PLAYERS, MOST_PLAYERS + 1))
@pytest.mark.parametrize("slug", GAMES)
def test_no_card_is_made_or_lost_no_view_leaks_and_the_record_replays(slug, players, seed):
    game, rng = GAMES[slug], Random(f"{slug} {players} {seed}")
    # The longest games need more cards than the box has.
    options = msgspec.convert(random_options(game, rng) | {"target": None}, game.shapes.options)
    setup = new_setup(game, Seating(("Ann",) * players, rng.randrange(players), options), rng)
    position, moves = game.start(setup), []
    ledger, twin = ledger_for(position), twinning_for(position)
    while position.winner is None:
        for seat in (None, *range(position.seats)):
            assert what_is_seen(game, position, seat) == what_is_seen(game, twin(position, seat), seat)
        check_that_only_listed_actions_are_legal(game, position, rng)
        moves.append(random_move(game, position, rng))
        position = game.play(position, moves[-1])
        ledger.check(moves[-1:], position)
    assert game.report(record.replay(record.write(game, setup, moves), GAMES).position) == game.report(
        position
    )
