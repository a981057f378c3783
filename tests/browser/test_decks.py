import json

import pytest
from playwright.sync_api import expect

from slaphappy.decks import read_bytes
from tests.browser.crap_or_slap import play_out, set_options
from tests.browser.party import CRAP, axe_violations, button, start
from tests.decks.files import EXAMPLES, xlsx

SMALL_PHONE = (320, 568)
LISTS = (EXAMPLES / "lists.txt").read_text(encoding="utf-8")


def assert_well_made(page):
    assert axe_violations(page) == []
    boxes = "html, .dialog-body"
    assert page.locator(boxes).evaluate_all("all => all.every(box => box.scrollWidth <= box.clientWidth)")


def upload(page, name, content):
    button(page, "Upload or paste").click()
    page.get_by_label("Choose a file").set_input_files({"name": name, "mimeType": "", "buffer": content})
    expect(page.get_by_label("Deck name")).to_be_visible()


def paste(page, text):
    page.get_by_label("Or paste cards").fill(text)
    button(page, "Preview").click()


def close(page):
    button(page, "Close").click()


def switch(page, name):
    return page.get_by_role("dialog").get_by_role("switch", name=name)


def saved_deck(party, **device):
    """The owner's page, on the page of a deck of three cards."""
    page = party.device(**device)
    page.goto("decks")
    upload(page, "Office.txt", LISTS.encode())
    button(page, "Save deck").click()
    expect(page.get_by_role("heading", name="Office")).to_be_visible()
    return page


def test_a_workbook_is_uploaded_and_a_game_is_played_with_its_cards(party):
    rows = [[f"<b>Goose</b> {n} wants ___.", f"Honk {n} times."] for n in range(20)]
    workbook = xlsx(Notes=[["Ideas"]], Cards=[["Situation", "Reaction"], *rows, ["", "honk 0 times."]])
    ann, bo = party.table(CRAP, ["Ann", "Bo"], size=SMALL_PHONE)
    set_options(ann, target=2)
    button(ann, "Decks").click()
    upload(ann, "Geese.xlsx", workbook)
    expect(ann.locator(".deck-warnings")).to_contain_text('row 22: left out "honk 0 times."')
    assert_well_made(ann)
    button(ann, "Play this deck").click()
    expect(switch(ann, "Geese")).to_be_checked()
    assert_well_made(ann)
    close(ann)

    expect(bo.locator(".facts")).to_contain_text("Geese")
    start(ann)
    play_out([ann, bo])
    pair = bo.locator(".jokes li").first
    expect(pair).to_contain_text("<b>Goose</b>")
    expect(pair).to_contain_text("wants ____.")
    expect(pair).to_contain_text("Honk")


def test_a_small_pasted_deck_says_what_is_missing_and_is_filled_up_or_mixed(party):
    party.allow_error("status of 400")
    ann, _ = party.table(CRAP, ["Ann", "Bo"])
    button(ann, "Decks").click()
    button(ann, "Upload or paste").click()
    paste(ann, "%PDF-1.7")
    expect(ann.locator(".problem")).to_contain_text("is a PDF")
    expect(ann.get_by_label("Or paste cards")).to_have_value("%PDF-1.7")
    assert_well_made(ann)
    paste(ann, LISTS)
    switch(ann, "Save it").click()
    button(ann, "Play this deck").click()

    expect(switch(ann, "Fill up")).to_contain_text("33 cards are missing")
    switch(ann, "Fill up").click()
    expect(switch(ann, "Fill up")).to_contain_text("33 cards come from ours")
    switch(ann, "slaphappy").click()
    expect(ann.locator(".deck-size")).to_have_text("253 cards")
    assert party.server.call(party.server.context.store.deck_usage())[0] == 0


def test_packs_are_chosen_in_the_preview(party):
    packs = [{"name": name, "black": [f"{name}?"], "white": [f"{name}!"]} for name in ("Work", "Home")]
    page = party.device(SMALL_PHONE)
    page.goto("decks")
    upload(page, "all.json", json.dumps(packs).encode())
    assert_well_made(page)
    page.get_by_label("Work").uncheck()
    button(page, "Use these packs").click()
    button(page, "Save deck").click()
    expect(page.get_by_role("heading", name="Home")).to_be_visible()
    expect(page.locator(".deck-text")).to_have_text(["Home?"])


def test_a_guest_adds_cards_for_tonight_that_nobody_else_sees(party):
    ann, bo = party.table(CRAP, ["Ann", "Bo"], size=SMALL_PHONE)
    button(bo, "Write a card").click()
    for half, text in (("Situation", "Ann is late."), ("Reaction", "Blame Ann."), ("Reaction", "Oops.")):
        button(bo, half).click()
        bo.get_by_label(f"New {half.lower()}").fill(text)
        button(bo, "Add").click()
        expect(bo.locator(".deck-text").first).to_contain_text(text)
    assert_well_made(bo)
    button(bo, "Remove Oops.").click()
    expect(bo.locator(".deck-text")).to_have_count(2)
    expect(ann.locator(".facts")).to_contain_text("251 cards")
    expect(ann.locator("body")).not_to_contain_text("Blame Ann.")


def test_the_editor_mends_adds_and_removes_and_warns_before_it_drops_a_card(party):
    page = saved_deck(party, size=SMALL_PHONE)
    assert_well_made(page)
    button(page, "Edit").click()
    page.get_by_label("Situation 1", exact=True).fill("=Mended")
    button(page, "Remove Situation 2").click()
    for text in ("Added", "ADDED"):
        page.get_by_label("New situation").fill(text)
        page.keyboard.press("Enter")
    close(page)
    button(page, "Keep editing").click()
    button(page, "Save deck").click()
    expect(page.locator(".deck-warnings")).to_contain_text('left out "ADDED", as it repeats situation 3')
    assert_well_made(page)
    button(page, "Save anyway").click()

    expected = ["=Mended", "The café wifi asks for your deepest secret.", "Added"]
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".deck-text")).to_have_text(expected)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as CSV").click()
    assert download.value.suggested_filename == "Office.csv"
    assert list(read_bytes(download.value.path().read_bytes()).deck.situations) == expected


def test_a_deck_written_in_the_lobby_joins_the_mix_and_follows_its_edits(party):
    ann = party.host(CRAP)
    button(ann, "Decks").click()
    button(ann, "Write a deck").click()
    for size in (251, 252):
        for half in ("Situation", "Reaction"):
            ann.get_by_role("button", name=f"{half}s (").click()
            ann.get_by_label(f"New {half.lower()}").fill(f"{half} {size}")
        button(ann, "Save deck").click()
        expect(ann.locator(".deck-size")).to_have_text(f"{size} cards")
        button(ann, "Edit Our deck").click()


@pytest.mark.parametrize("how", ["opened", "pasted"])
def test_a_shared_link_lets_a_friend_play_a_deck_but_not_change_it(party, how):
    link = saved_deck(party).url
    friend = party.host(CRAP)
    if how == "opened":
        friend.goto(link)
        button(friend, "Add to my decks").click()
        expect(button(friend, "Edit a copy")).to_be_visible()
        friend.go_back()
    button(friend, "Decks").click()
    if how == "opened":
        switch(friend, "Office").click()
    else:
        button(friend, "Upload or paste").click()
        paste(friend, link)
    expect(friend.locator(".deck-size")).to_have_text("253 cards")
    expect(button(friend, "Edit Office")).to_have_count(0)


def test_the_owners_link_lets_another_browser_delete_the_deck(party):
    party.allow_error("status of 404")
    owner = saved_deck(party)
    owner.evaluate("document.addEventListener('copy', (event) => { window.copied = event.target.value })")
    owner.get_by_text("This deck is yours").click()
    button(owner, "Copy owner's link").click()

    laptop = party.device()
    laptop.goto(owner.evaluate("window.copied"))
    laptop.get_by_text("This deck is yours").click()
    assert laptop.url == owner.url
    button(laptop, "Delete").click()
    button(laptop.get_by_role("dialog"), "Delete").click()
    expect(laptop.get_by_role("heading", name="My decks")).to_be_visible()
    assert_well_made(laptop)
    owner.reload()
    expect(owner.locator(".problem")).to_contain_text("no such deck")


def files(**texts):
    return [{"name": f"{name}.txt", "mimeType": "", "buffer": text.encode()} for name, text in texts.items()]


def cards_of(page):
    expect(page.get_by_role("dialog")).to_have_count(0)
    return page.locator(".deck-text")


def add_situation(page, text):
    page.get_by_label("New situation").fill(text)
    button(page, "Add").click()


def test_several_files_make_one_deck_and_one_tap_says_which_half_a_file_is(party):
    page = party.device(SMALL_PHONE)
    page.goto("decks")
    button(page, "Upload or paste").click()
    page.get_by_label("Choose a file").set_input_files(files(white="Run.\nHide.", more="Rain.\nSnow."))
    expect(page.get_by_text("Which half are these cards?")).to_be_visible()
    expect(button(page, "Save deck")).to_be_disabled()
    assert_well_made(page)
    button(page, "Situations").click()
    expect(page.locator(".deck-size")).to_have_text("2 cards")
    page.get_by_label("Add another file").set_input_files(files(black="Why me?"))
    expect(page.locator(".deck-text")).to_have_text(["Rain.", "Snow.", "Why me?"])
    button(page, "Save deck").click()
    expect(cards_of(page)).to_have_text(["Rain.", "Snow.", "Why me?"])


def test_the_preview_shows_how_columns_were_read_and_they_can_be_changed(party):
    page = party.device(SMALL_PHONE)
    page.goto("decks")
    upload(page, "ours.csv", b"Ann was here.,Rain falls.,Run away.\nBo was too.,Snow falls.,Hide inside.")
    expect(page.get_by_text("Which columns hold the cards?")).to_be_visible()
    assert_well_made(page)
    for number, role in enumerate(["Leave out", "Situations", "Reactions"], 1):
        page.get_by_label(f"What column {number} holds").select_option(label=role)
        expect(page.locator(".deck-busy")).to_have_count(0)
    expect(page.locator(".deck-text")).to_have_text(["Rain falls.", "Snow falls."])
    switch(page, "The first row is a header").click()
    expect(page.locator(".deck-text")).to_have_text(["Snow falls."])


def test_a_decks_page_opens_a_room_with_only_that_deck(party):
    page = saved_deck(party, size=SMALL_PHONE)
    button(page, "Play").click()
    page.get_by_label("Your name").fill("Ann")
    page.keyboard.press("Enter")
    expect(page.locator(".facts")).to_contain_text("Office")
    expect(page.locator(".facts")).to_contain_text("3 cards")


def test_pasted_text_outlasts_a_tap_outside_and_a_reload(party):
    page = party.device()
    page.goto("decks")
    button(page, "Upload or paste").click()
    page.get_by_label("Or paste cards").fill(LISTS)
    # Any sooner, a tap outside would pass for the rest of a double tap.
    page.wait_for_timeout(600)
    for leave in (lambda: page.mouse.click(2, 2), page.reload):
        leave()
        button(page, "Upload or paste").click()
        expect(page.get_by_label("Or paste cards")).to_have_value(LISTS)


def test_unsaved_edits_outlast_a_reload(party):
    page = saved_deck(party)
    page.on("dialog", lambda question: question.accept())
    button(page, "Edit").click()
    add_situation(page, "Added.")
    page.get_by_label("New situation").fill("Half typ")
    page.reload()
    button(page, "Edit").click()
    expect(page.get_by_label("Situation 4", exact=True)).to_have_value("Added.")
    expect(page.get_by_label("New situation")).to_have_value("Half typ")


def test_a_card_being_written_for_tonight_outlasts_a_reload(party):
    _, bo = party.table(CRAP, ["Ann", "Bo"])
    button(bo, "Write a card").click()
    bo.get_by_label("New situation").fill("Ann is la")
    bo.reload()
    button(bo, "Write a card").click()
    expect(bo.get_by_label("New situation")).to_have_value("Ann is la")
    button(bo, "Add").click()
    expect(bo.get_by_label("New situation")).to_have_value("")


@pytest.mark.parametrize("way", ["Merge mine in and save", "Drop mine and reload"])
def test_an_older_tabs_save_is_refused_and_then_merged_or_dropped(party, way):
    party.allow_error("status of 409")
    old = saved_deck(party, size=SMALL_PHONE)
    new = old.context.new_page()
    new.goto(old.url)
    for page, text in ((new, "Newer."), (old, "Older.")):
        button(page, "Edit").click()
        add_situation(page, text)
        button(page, "Remove Situation 1" if page is new else "Remove Situation 2").click()
        button(page, "Save deck").click()
        expect(cards_of(new).last).to_have_text("Newer.")
    expect(old.locator(".problem")).to_contain_text("saved somewhere else")
    button(old, way).click()
    if way.startswith("Merge"):
        expect(cards_of(old)).to_have_text(
            ["The café wifi asks for your deepest secret.", "Newer.", "Older."]
        )
    else:
        expect(old.get_by_label("Situation 3", exact=True)).to_have_value("Newer.")


def held_saves(page):
    held = []
    page.route("**/api/decks/*?version=*", lambda route: held.append(route))
    return held


def test_a_card_added_during_a_slow_save_is_not_called_saved(party):
    page = saved_deck(party)
    held = held_saves(page)
    button(page, "Edit").click()
    add_situation(page, "Early.")
    with page.expect_request("**/*?version=*"):
        button(page, "Save deck").click()
    add_situation(page, "Late.")
    held[0].continue_()
    expect(page.get_by_text("Saved, but not what you changed since.").first).to_be_visible()
    page.unroute_all()
    button(page, "Save deck").click()
    expect(cards_of(page).last).to_have_text("Late.")


def test_a_hung_save_ends_and_can_be_tried_again(party):
    page = saved_deck(party)
    page.clock.install()
    held_saves(page)
    button(page, "Edit").click()
    add_situation(page, "Kept.")
    with page.expect_request("**/*?version=*"):
        button(page, "Save deck").click()
    page.clock.fast_forward(25_000)
    expect(page.locator(".problem")).to_be_visible()
    page.unroute_all(behavior="ignoreErrors")
    button(page, "Save deck").click()
    expect(cards_of(page).last).to_have_text("Kept.")


def test_a_card_that_one_answer_fills_twice_can_be_mended(party):
    page = party.device()
    page.goto("decks")
    upload(page, "a.json", b'{"cards": [{"situation": "_? Yes, _.", "answers": 1, "reaction": "Bees."}]}')
    button(page, "Save deck").click()
    button(page, "Edit").click()
    page.get_by_label("Situation 1", exact=True).fill("____? Oh yes, ____!")
    button(page, "Save deck").click()
    expect(cards_of(page)).to_have_text(["____? Oh yes, ____!"])
