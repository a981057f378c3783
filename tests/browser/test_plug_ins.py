"""The shell draws a game that it has never heard of, from what the game declares."""

import re

from msgspec.structs import replace
from playwright.sync_api import expect

from slaphappy.games import GAMES
from slaphappy.server.http import pages
from tests.browser.layout import layout_faults
from tests.browser.party import axe_violations, button, code_of, start
from tests.browser.slap_dem_cheeks import PATIENT

TWO_FROGS = {"snap": lambda setup: replace(setup, first=0, piles=(("frog", "cat"), ("frog",)))}


def test_snap_is_played_with_a_bot_and_shown_on_the_tv(throw_party, monkeypatch):
    monkeypatch.setattr("slaphappy_snap.game.SnapBots.reaction", lambda *_: None)
    party = throw_party(timing=PATIENT, deal=TWO_FROGS)
    ann = party.host("snap")
    tv = party.tv(code_of(ann))
    button(ann, "Add a bot").click()
    button(ann, "Options").click()
    ann.get_by_role("switch", name="Short game").click()
    button(ann, "Done").click()
    expect(tv.locator(".facts")).to_contain_text("Short game")
    expect(button(ann, "How to play")).to_be_visible()
    for absent in ("Rulebook", "Decks", "Write a card", "Practice slap"):
        expect(button(ann, absent)).to_have_count(0)

    start(ann)
    button(ann, "Flip").tap()
    for page in (ann, tv):
        expect(page.locator(".snap-pile img[src*=frog]:visible")).to_have_count(2)
    expect(tv.locator(".snap-pads button")).to_have_count(0)
    button(ann, "Snap!").tap()
    expect(tv.locator(".ticker")).to_have_text("Snap! Ann takes 2 cards")
    expect(tv.locator(".results-hero")).to_have_text("Ann wins!")
    expect(ann.locator(".ranking li").first).to_have_text("Ann3 cards")


def test_snaps_table_fits_a_phone_and_a_wrong_slap_is_explained(throw_party):
    ann, _ = throw_party(timing=PATIENT, deal=TWO_FROGS).table("snap", ["Ann", "Bo"])
    start(ann)
    button(ann, "Flip").tap()
    expect(ann.get_by_role("img", name="A frog")).to_be_visible()
    assert layout_faults(ann) + axe_violations(ann) == []
    ann.keyboard.press("Space")
    expect(ann.locator("body > [aria-live=polite]")).to_contain_text("No match! That costs a card")


def test_a_game_without_bots_offers_none(party, monkeypatch):
    monkeypatch.setattr(GAMES["snap"], "bots", None)
    # Pages remember what is installed.
    monkeypatch.setattr(pages, "_installed", pages._installed.__wrapped__)
    ann = party.host("snap")
    expect(button(ann, "Needs a friend")).to_be_disabled()
    expect(ann.get_by_text(re.compile(r"\bbot\b"))).to_have_count(0)
