"""From marked words to a ruling, with no model in between."""

from importlib import import_module

import pytest

from slaphappy.engine.referee import Question, Scene
from slaphappy.rulebook.lexicon import Lexicon, lists_for
from slaphappy.rulebook.tokens import as_concepts
from slaphappy.rulebook.topics import POSITION, topics_for
from slaphappy.rulebook.training.samples import Sample

CRAP, SLAP = "crap-or-slap", "slap-dem-cheeks"
LEXICONS = {game: Lexicon(lists_for(game, "en"), english=True) for game in (CRAP, SLAP)}


def ruling(game, sense, text):
    words = as_concepts(
        LEXICONS[game], Sample(POSITION, sense, text).words(LEXICONS[game]), topics_for(game).cards
    )
    referee = import_module(f"slaphappy.games.{game.replace('-', '_')}.rulebook.referee")
    return referee.rule(Question(tuple(words)), sense, Scene())


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("a peach on a melon[under] on a cherry[under]", "cherry melon peach"),
        ("two peaches[2] on a bouncer[under], then a melon", "bouncer peach peach melon"),
        ("cherry melon with a bouncer[bottom] waiting", "bouncer cherry melon"),
        ("two peaches[2] with a banana[inside] and a melon[inside] between", "peach banana melon peach"),
        ("wedgie, then a banana between two peaches[around]", "wedgie peach banana peach"),
        ("a banana and a melon between two peaches[around bottom]", "peach banana melon peach"),
        ("a melon and then another[same], no bouncer[no]", "melon melon"),
        ("two +1s[2], then a melon[double] double", "plus1 plus1 melon melon"),
        ("+2 and two fruits[other 2]", "plus2 peach banana"),
        ("bouncer, a double[double], a peach[sandwich] sandwich", "bouncer banana banana peach cherry peach"),
    ],
)
def test_marks_put_cards_in_the_order_that_they_fell(text, cards):
    assert ruling(SLAP, "slap", text).cards == tuple(cards.split())


@pytest.mark.parametrize(
    ("sense", "text", "verdict"),
    [
        ("slap", "peach peach, Bo took[taken] it, peach", False),
        ("slap", "I am benched[out], peach peach", False),
        ("slap", "I was benched[out], melon melon, Bo took[taken] it, peach peach", True),
        ("slap", "peach peach melon melon, can I slap the peaches[no]", None),
        ("pays", "bouncer peach peach", True),
        ("pays", "peach melon", None),
        ("buries", "bouncer peach peach, is it 2[number]", False),
        ("second_pays", "peach peach", False),
        ("waiting", "bouncer peach melon", True),
        ("spent", "bouncer peach peach melon", True),
        ("goes_on", "+3 peach melon", True),
        ("goes_on", "+3 peach, and I ran[dry] out", False),
        ("failed", "+2 peach melon", True),
        ("failed", "+2 peach peach", None),
        ("failed", "+2 peach peach and I hit[slapped] it", False),
        ("failed", "bouncer +2 peach peach", True),
        ("answered", "+2 peach wedgie, and later a melon", True),
        ("flips", "+3 +1, 4[number] flips", False),
        ("ended", "peach melon", None),
    ],
)
def test_a_pile_gets_a_verdict_only_if_what_was_told_settles_it(sense, text, verdict):
    assert ruling(SLAP, sense, text).verdict is verdict


@pytest.mark.parametrize(
    ("sense", "text", "verdict"),
    [
        ("won", "3[players] of us and 3[players] bots, I have 6[own]", True),
        ("won", "9[players] of us, 2[gone] went home, I have 4[own]", False),
        ("won", "to 6[target], I have 5[own] and get another[more]", True),
        ("won", "I have 6[own]", None),
        ("won", "I have 8[own]", True),
        ("lost", "6[players] of us, Bo has 6[rival]", True),
        ("lost", "the mock hand has 8[mock], I have 7[own]", True),
        ("over", "4[players] of us, nobody has 8[rival short]", False),
        ("round2", "4[players] of us, nobody has 8[rival short]", None),
    ],
)
def test_a_score_gets_a_verdict_only_if_what_was_told_settles_it(sense, text, verdict):
    assert ruling(CRAP, sense, text).verdict is verdict
