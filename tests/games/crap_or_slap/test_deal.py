"""Which texts are dealt, in what order, and whom they name."""

from random import Random

import pytest
from msgspec import json
from msgspec.structs import replace

from slaphappy.engine.deck import Deck, Supply, Wording, fingerprint
from slaphappy.engine.game import Seating
from slaphappy.games.crap_or_slap.moves import Answer, Face, Lead, Options
from tests.games.crap_or_slap.playing import GAME, Crap

NAMES = ("Ann", "Bo", "Cy")


def numbered(word, count):
    return tuple(f"{word} {number}" for number in range(count))


def dealt(deck, extras=("", (), ()), seen=(), names=NAMES, seed=0):
    supply = Supply(deck, dict.fromkeys(map(fingerprint, seen), 1), Deck(*extras))
    return GAME.start(GAME.deal(Seating(names, 0, Options(), supply), Random(seed)))


def in_order(position):
    return [position.faces[card] for card in (*sum(position.hands, ()), *position.stock)]


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize(("written", "within"), [(1, 18), (16, 18), (30, 30)])
def test_every_written_card_is_dealt_early_although_its_half_is_the_longer(written, within, seed):
    deck, ours = Deck("", numbered("situation", 40), numbered("reaction", 40)), numbered("ours", written)
    faces = in_order(dealt(deck, ("", ours, ()), seed=seed))
    assert len(faces) == 40
    assert {face.situation for face in faces[:within]} >= set(ours)


def test_written_cards_that_were_met_stay_in_the_deck_behind_unmet_ones():
    deck, ours = Deck("", numbered("situation", 40), numbered("reaction", 40)), numbered("ours", 16)
    faces = in_order(dealt(deck, ("", ours, ()), seen=ours[:10]))
    assert {face.situation for face in faces[:18]} >= set(ours[10:])
    assert {face.situation for face in faces[-10:]} == set(ours[:10])


@pytest.mark.parametrize("typed", ["{player}", "{Player}", "{ PLAYER }"])
def test_a_placeholder_names_anyone_at_the_table(typed):
    position = dealt(Deck("", numbered(f"{typed} hides", 60), numbered("reaction", 60)))
    assert {face.situation.split()[0] for face in position.faces} == set(NAMES)


@pytest.mark.parametrize("name", [r"\1 \g<0>", "{player}", "ليلى"])
def test_a_name_goes_in_as_it_is(name):
    position = dealt(Deck("", numbered("{player}, {player}", 40), numbered("{other}", 40)), names=(name,) * 3)
    assert {face.situation for face in position.faces} == set(numbered(f"{name}, {name}", 40))
    assert {face.reaction for face in position.faces} == set(numbered("{other}", 40))


def test_a_card_is_met_whoever_it_named():
    deck = Deck("", numbered("{player} hides", 40), numbered("reaction", 40))
    met = set(GAME.decks.met(dealt(deck)))
    assert len(met) == 30
    assert met < {*deck.situations, *deck.reactions}


def test_a_view_has_finished_text_and_the_parts_of_only_what_it_shows():
    position = dealt(Deck("", numbered("{player} hides", 40), numbered("Find {player}", 40)))
    mine = GAME.private_view(position, 1)
    assert set(mine.named) == {text for held in mine.hand for text in (held.situation, held.reaction)}
    position = GAME.play(position, Lead(0, position.hands[0][0]))
    view = GAME.public_view(GAME.play(position, Answer(1, position.hands[1][0])))
    name, _, number = view.led.split()
    assert view.named == {view.led: Wording(f"{{player}} hides {number}", name)}
    assert b"Find" not in json.encode(view)


def test_a_game_dealt_before_cards_could_name_anyone_reads_as_it_did():
    setup = Crap().setup
    position = GAME.start(replace(setup, faces=(Face("{player} hides", "Run"),) * len(setup.faces)))
    assert GAME.private_view(position, 0).hand[0].situation == "{player} hides"
