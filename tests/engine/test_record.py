import json
from pathlib import Path

import msgspec
import pytest

from slaphappy.engine import record
from slaphappy.engine.errors import BadRecord
from slaphappy.games import GAMES

EXAMPLES = Path(__file__).parents[1] / "examples" / "records"


def example(name, **changes):
    return json.dumps({**json.loads((EXAMPLES / f"{name}.json").read_text()), **changes}).encode()


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.json")), ids=lambda path: path.stem)
def test_every_example_replays_to_what_it_expects(path):
    expect = json.loads(path.read_text())["expect"]
    if "illegal_move" in expect:
        with pytest.raises(BadRecord, match=r"\(rule [CS]\d+\)") as refusal:
            record.replay(path.read_bytes(), GAMES)
        assert refusal.value.move == expect["illegal_move"]
    else:
        game, _, position = record.replay(path.read_bytes(), GAMES)
        assert json.loads(msgspec.json.encode(game.report(position))) == expect


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"{", "not valid JSON"),
        (b"[]", "not a game record"),
        (b"\x80\x81", "not UTF-8"),
        (b'{"format": 1, "x": ' + b"[" * 2_000_000, "nested too deeply"),
        (example("s06-double", format=2), "newer"),
        (example("s06-double", game="whist"), "unknown game"),
        (example("s06-double", piles=[["peach"], ["kiwi"]]), "kiwi.*S2"),
        (example("s06-double", piles=[["peach"], []]), "empty pile.*S3"),
        (example("s06-double", piles=[["peach"]]), "2 piles.*S3"),
        (example("s06-double", players=["Ann"], piles=[["peach"]]), "2 to 10"),
        (example("s06-double", first=2), "S4"),
        (example("s06-double", first=-1), "S4"),
        (example("s06-double", first=True), "first"),
        (example("s06-double", options={"wrong_slap": "jail"}), "wrong_slap"),
        (example("c07-one-turn", stock=[0, *range(100, 130)]), "Card 0.*C1"),
        (example("c07-one-turn", stock=[100]), "20 more.*C11"),
        (example("c07-one-turn", hands=[[100]] * 3), "C2"),
        (example("c07-one-turn", options={"target": 3}), "even.*C10"),
        (example("c12-mock-plays-its-top-card", first=2), "person's"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_set_up_is_refused_with_its_cause_and_no_move_number(data, cause):
    with pytest.raises(BadRecord, match=cause) as refusal:
        record.replay(data, GAMES)
    assert refusal.value.move is None


@pytest.mark.parametrize(
    "move", [{"move": "dance"}, {"move": "slap"}, {"seat": "1", "move": "slap"}, 7, None]
)
def test_an_unreadable_move_is_named_by_its_number(move):
    with pytest.raises(BadRecord, match="move 2: this is no move"):
        record.replay(example("s06-double", moves=[{"seat": 0, "move": "flip"}, move]), GAMES)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_by_a_windows_editor_replays(encoding):
    assert record.replay(example("s06-double").decode().encode(encoding), GAMES).position.piles_won == 1


def test_the_example_in_the_docs_gives_the_position_shown_there():
    page = (Path(__file__).parents[2] / "docs" / "records.md").read_text(encoding="utf-8")
    written, shown = page.split("```json")[1].split("```")[0], page.split("--json\n")[1].splitlines()[0]
    game, _, position = record.replay(written.encode(), GAMES)
    assert json.dumps(game.report(position)) == shown
