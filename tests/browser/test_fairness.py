"""What the table is shown of debts, doctored clients and head starts."""

from playwright.sync_api import expect

from tests.browser.party import axe_violations, button
from tests.browser.slap_dem_cheeks import Notes, command, expect_counts, flip, playing, slap, slap_after


def test_a_wrong_slap_with_no_cards_is_owed_and_paid_from_the_next_pile(throw_party):
    ann, bo, cy = playing(throw_party, "C M P", "P", "C M B B")
    told = Notes(bo)
    flip(ann, "Cherry")
    flip(bo, "Peach")
    slap(bo)
    told.expect("Wrong slap! You owe 2 from your next pile")
    flip(cy, "Cherry, Peach, Cherry")
    slap(ann)
    expect(ann.locator(".slap-state")).to_have_text("Owes 2")
    flip(ann, "Melon")
    flip(cy, "Melon, Melon")
    slap(bo)
    expect(ann.locator(".slap-state")).to_have_count(0)
    expect_counts(ann, 4, 0, 2)


def test_the_table_is_shown_who_slaps_like_a_machine(throw_party):
    ann, bo = playing(throw_party, "P " * 24, "P " * 24)
    for contest in range(9):
        flip(bo if contest else ann, "Peach")
        slap_after(bo, "Peach, Peach", 110)
        (ann if contest else bo).locator(".slap-flip[data-state=offered]").tap()
        expect_counts(ann, 23 - contest, 25 + contest)
    expect(ann.locator(".notice")).to_contain_text("Bo slaps like a machine")
    expect(ann.locator(".slap-state")).to_have_text("Fishy")


def test_one_tap_gives_the_slower_hand_a_head_start(throw_party):
    ann, bo = playing(throw_party, "P " * 9, "P " * 9)
    for winner, other, ms, counts in [(ann, bo, 250, (10, 8)), (ann, bo, 250, (11, 7))]:
        flip(winner, "Peach")
        slap_after(winner, "Peach, Peach", ms)
        slap_after(other, "Peach, Peach", ms + 300)
        other.locator(".slap-flip[data-state=offered]").tap()
        expect_counts(ann, *counts)
        expect(ann.get_by_text("550 ms")).to_be_visible()
    command(ann, t="end", game=1)
    expect(ann.get_by_text("Head starts would even things out: Bo 300 ms.")).to_be_visible()
    assert axe_violations(ann) == []
    button(ann, "Even it out").click()
    expect(button(ann, "Even it out")).to_have_count(0)
    button(ann, "Lobby").click()
    expect(bo.locator(".lobby")).to_contain_text("300 ms")
