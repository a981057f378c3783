from unittest import mock

from msgspec.structs import replace
from playwright.sync_api import expect

from slaphappy.store.base import Unavailable
from tests.browser.crap_or_slap import cards
from tests.browser.party import BRISK, CRAP, SLAP, button, start
from tests.browser.slap_dem_cheeks import PATIENT, dealt, flip


def test_whoever_is_waited_for_is_nudged_and_the_host_may_skip_them(throw_party):
    # The nudge comes halfway through the timer, which this shortens to 16 seconds.
    ann, bo = throw_party(timing=replace(BRISK, patience=0.8)).table(CRAP, ["Ann", "Bo"])
    button(ann, "Options").click()
    ann.get_by_label("Turn timer").select_option("20")
    button(ann, "Done").click()
    start(ann, first="Bo")
    expect(bo.locator(".cos-goal").get_by_role("timer")).to_be_visible()
    expect(bo.locator(".notice")).to_contain_text("Everyone's waiting for you!")
    expect(ann.locator(".notice")).to_contain_text("Waiting for Bo")
    button(ann, "Skip").click()
    expect(cards(ann)).to_have_count(5)


def test_someone_who_is_skipped_twice_stays_on_autopilot_until_they_are_back(throw_party):
    ann, bo = throw_party(timing=PATIENT, deal=dealt("B M B M", "P C P C")).table(SLAP, ["Ann", "Bo"])
    start(ann)
    for card in ("Banana", "Melon"):
        flip(ann, card)
        button(ann, "Menu").click()
        button(ann, "Bo").click()
        button(ann, "Skip their move").click()
        ann.keyboard.press("Escape")
    expect(bo.locator(".notice")).to_contain_text("Autopilot is playing for you.")
    button(bo, "I'm back").click()
    expect(button(bo, "I'm back")).to_have_count(0)


def test_a_long_game_offers_the_host_the_last_pile(party, monkeypatch):
    monkeypatch.setattr("slaphappy.room.views.LONG_GAME_MS", 0)
    ann, bo = party.table(SLAP, ["Ann", "Bo"])
    start(ann)
    ann.locator(".notice", has_text="A long one!").get_by_role("button", name="Last pile").click()
    ann.get_by_role("dialog").get_by_role("button", name="Last pile").click()
    expect(bo.locator(".unseen[aria-live=polite]")).to_contain_text("last pile", ignore_case=True)


def test_a_line_of_the_feed_opens_its_rule(party):
    ann, bo = party.table(CRAP, ["Ann", "Bo"])
    start(ann, first="Ann")
    cards(ann).first.click()
    button(ann, "Play it!").click()
    button(bo, "Why? Rule C3").click()
    expect(bo.get_by_role("dialog").get_by_role("heading", name="Leading")).to_be_in_viewport()


def test_play_waits_with_a_plain_message_while_moves_cannot_be_stored(party):
    ann, bo = party.table(CRAP, ["Ann", "Bo"])
    start(ann, first="Ann")
    cards(ann).first.click()
    with mock.patch.object(
        type(party.server.context.store), "append", side_effect=Unavailable("the disk is full")
    ):
        button(ann, "Play it!").click()
        expect(bo.locator(".notice")).to_contain_text("can't be saved just now")
        expect(bo.locator(".cos-led")).to_have_count(0)
    expect(bo.locator(".notice")).to_have_count(0)
