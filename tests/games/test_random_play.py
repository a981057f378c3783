"""Every game, at every table size, played at random."""

from contextlib import suppress
from random import Random

import msgspec
import pytest

from harness.ledger import ledger_for
from harness.twins import twinning_for
from slaphappy.engine import record
from slaphappy.engine.errors import IllegalMove
from slaphappy.engine.game import FEWEST_PLAYERS, MOST_PLAYERS
from slaphappy.engine.moves import Action
from slaphappy.games import GAMES

LAST_CALL_AFTER = 250
MOVES = ("lead", "answer", "turn_over", "pick", "vote", "like", "redraw", "flip", "wedgie", "paddle", "")


def random_options(game, rng):
    options = {}
    for field in msgspec.inspect.type_info(game.options_type).fields:
        if isinstance(field.type, msgspec.inspect.BoolType):
            options[field.name] = rng.random() < 0.5
        elif isinstance(field.type, msgspec.inspect.LiteralType):
            options[field.name] = rng.choice(field.type.values)
    return game.options_type(**options)


def random_move(game, position, rng):
    race, seats = game.race, range(game.hands(position))
    if race and game.turns(position) > LAST_CALL_AFTER and not race.is_last_call(position):
        return race.last_call
    if race and race.is_open(position):
        able = [seat for seat in seats if race.may_enter(position, seat)]
        is_tempting = rng.random() < (0.7 if race.is_winnable(position) else 0.05)
        return race.entry(rng.choice(able), 300) if able and is_tempting else race.close
    if game.admits_now(position) and rng.random() < 0.03:
        return game.admit(position, "Late", rng)
    if game.chance_after(position) is not None:
        return game.chance(position, rng)
    seat = rng.choice(game.waiting(position))
    actions = game.actions(position, seat)
    # Players who spent their points as fast as they won them would never finish.
    action = rng.choices(actions, [0.1 if action.move == "redraw" else 1 for action in actions])[0]
    return game.move_for(position, seat, Action(action.move, action.choice, rng.random() < 0.7), rng)


def what_is_seen(game, position, seat):
    if seat is None:
        return game.public_view(position), game.guest_actions(position, 99), game.news(position)
    return game.public_view(position), game.actions(position, seat), game.private_view(position, seat)


def check_that_only_listed_actions_are_legal(game, position, rng):
    if game.chance_after(position) is None:
        seat, action = rng.randrange(game.hands(position)), Action(rng.choice(MOVES), rng.randrange(-1, 11))
        with suppress(IllegalMove):
            game.play(position, game.move_for(position, seat, action, rng))
            assert {action, Action(action.move)} & set(game.actions(position, seat))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("players", range(FEWEST_PLAYERS, MOST_PLAYERS + 1))
@pytest.mark.parametrize("slug", GAMES)
def test_no_card_is_made_or_lost_no_view_leaks_and_the_record_replays(slug, players, seed):
    game, rng = GAMES[slug], Random(f"{slug} {players} {seed}")
    setup = game.deal(["Ann"] * players, rng.randrange(players), random_options(game, rng), None, rng)
    position, moves = game.start(setup), []
    ledger, twin = ledger_for(position), twinning_for(position)
    while game.winner(position) is None:
        for seat in (None, *range(game.hands(position))):
            assert what_is_seen(game, position, seat) == what_is_seen(game, twin(position, seat), seat)
        check_that_only_listed_actions_are_legal(game, position, rng)
        moves.append(random_move(game, position, rng))
        position = game.play(position, moves[-1])
        ledger.check(moves[-1:], position)
    assert game.report(record.replay(record.write(game, setup, moves), GAMES).position) == game.report(
        position
    )
