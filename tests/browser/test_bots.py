"""Someone alone with the characters, and a table that runs through its cards."""

from playwright.sync_api import expect

from tests.browser.crap_or_slap import cards, play_card
from tests.browser.party import CRAP, SLAP, axe_violations, button, start
from tests.browser.slap_dem_cheeks import PATIENT, dealt, pressable_flip, slap_after


def test_a_character_tells_its_taste_and_says_why_it_picked(party):
    ann = party.host(CRAP)
    for seats in (2, 3):
        button(ann, "Add a bot").click()
        expect(ann.locator(".seats .name")).to_have_count(seats)
    ann.locator(".seat", has_text="Burp").click()
    expect(ann.get_by_role("dialog")).to_contain_text("Loves anything rude")
    assert axe_violations(ann) == []
    ann.get_by_role("button", name="Duchess").click()
    expect(ann.locator(".seats .name")).to_have_text(["Ann", "Dozy", "Duchess"])
    start(ann, first="Duchess")
    expect(ann.locator(".cos-judge")).to_contain_text("Loves good manners")
    play_card(ann)
    expect(ann.locator(".cos-moment .cos-judge b")).to_have_text("Duchess")
    expect(ann.locator(".cos-moment q")).not_to_be_empty()


def test_a_couple_put_a_character_in_place_of_the_mock_hand(party):
    ann, bo = party.table(CRAP, ["Ann", "Bo"])
    button(ann, "Options").click()
    ann.get_by_label("With two players").select_option(label="Sly plays the third hand")
    button(ann, "Done").click()
    expect(bo.locator(".facts")).to_contain_text("Sly plays the third hand")
    expect(bo.locator(".facts")).not_to_contain_text("mock hand")
    start(ann, first="Ann")
    expect(cards(ann)).to_have_count(5)
    expect(bo.locator(".cos img[src*='avatars/sly']")).to_be_visible()


def test_a_lone_player_climbs_the_ladder_and_keeps_a_personal_best(throw_party):
    party = throw_party(timing=PATIENT, deal=dealt("P", "P"))
    ann = party.host(SLAP)
    button(ann, "Take on Dozy").dblclick()
    slap_after(ann, "Peach, Peach", 200)
    pressable_flip(ann).tap()
    expect(ann.locator(".ladder")).to_contain_text("A new personal best")
    expect(ann.get_by_role("img", name="Beaten")).to_have_count(1)
    assert axe_violations(ann) == []
    button(ann, "Lobby").click()
    ann.reload()
    expect(ann.locator(".ladder")).to_contain_text("Your fastest ever")
    button(ann, "Take on Burp").click()
    expect(ann.locator("img[src*='avatars/burp']").first).to_be_visible()


def test_a_pack_is_chosen_in_the_lobby_and_printed_from_the_deck_page(party):
    ann = party.host(CRAP)
    button(ann, "Decks").click()
    for deck, size in (("Work", 500), ("The slaphappy deck", 250)):
        ann.get_by_role("switch", name=deck).click()
        expect(ann.locator(".deck-size")).to_have_text(f"{size} cards")
    ann.goto("/decks")
    ann.get_by_role("link", name="Work").click()
    expect(ann.get_by_text("________ is your new boss")).to_be_attached()


def test_the_host_is_offered_a_pack_when_the_box_is_nearly_used_up(party):
    ann = party.host(CRAP)
    for seats in range(2, 11):
        button(ann, "Add a bot").click()
        expect(ann.locator(".seats .name")).to_have_count(seats)
    for _ in range(2):
        start(ann, first="Ann")
        button(ann, "Menu").click()
        button(ann, "End game").click()
        button(ann.get_by_role("dialog", name="End the game?"), "End game").click()
        button(ann, "Lobby").click()
    expect(ann.get_by_text("This table has seen all but 150 cards.")).to_be_visible()
    button(ann, "Add a fresh pack: Family").click()
    expect(ann.locator(".facts")).to_contain_text("500 cards")
    expect(ann.get_by_text("This table has seen")).to_have_count(0)
