import ast
from pathlib import Path

import pytest

import slaphappy
from slaphappy.engine.errors import IllegalMove
from slaphappy.games import GAMES
from slaphappy.protocol import commands as c
from slaphappy.protocol.refusals import Refused
from tests.room.table import SLAP, Table, refused


def calls(folder, *names):
    """The arguments of each such call whose last plain one is a string."""
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            is_wanted = isinstance(node, ast.Call) and getattr(node.func, "id", "") in names
            if is_wanted and node.args and isinstance(node.args[-1], ast.Constant):
                given = {word.arg: getattr(word.value, "value", 7) for word in node.keywords if word.arg}
                given.pop("message", None)
                yield node.args[-1].value, {key: v if isinstance(v, str) else 7 for key, v in given.items()}


def test_every_refusal_has_its_english_with_every_parameter_filled_in():
    found = list(calls(Path(slaphappy.__file__).parent, "Refused", "fault"))
    # An illegal move is worded by its game.
    found = [call for call in found if call[0] != "illegal"]
    assert len(found) > 60
    assert [code for code, given in found if (said := str(Refused(code, **given))) == "" or "{" in said] == []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_illegal_move_has_its_english(game):
    found = list(calls(game.folder, "IllegalMove", "IllegalSetup"))
    assert found
    for reason, given in found:
        said = game.explain(IllegalMove("", reason, **given))
        assert said != reason
        assert "{" not in said


def test_a_limit_is_a_parameter():
    with refused("name_long") as refusal:
        Table().send(1, c.Restyle("x" * 21))
    assert refusal.value.params == {"most": 20}
    assert str(refusal.value) == "A name can have 20 characters at most."


def test_an_illegal_move_names_its_rule_and_its_reason():
    table = Table(SLAP, 2).start()
    with refused("illegal") as refusal:
        table.send(2, c.Play(table.match.stage, {"move": "flip"}))
    assert (refusal.value.rule, refusal.value.params) == ("S5", {"reason": "not_your_turn"})
    assert str(refusal.value) == "It is another player's turn to flip."


@pytest.mark.parametrize("action", [{}, {"move": 1}, {"move": "paddle", "said": "yes"}])
def test_an_action_of_the_wrong_shape_is_unreadable(action):
    table = Table(SLAP, 2).start()
    with refused("bad_message"):
        table.send(1, c.Play(table.match.stage, action))
