import gzip

import pytest
from playwright.sync_api import expect

from slaphappy.room.timing import Timing
from tests.browser.crowd import LONGEST_NAMES, Crowd
from tests.browser.party import CRAP, SLAP, button, code_of, start

MOST_BYTES = 150_000


def test_a_guest_joins_by_code_and_password_and_is_told_what_is_wrong(party):
    party.allow_error("status of 4.*/api/rooms")
    ann = party.host(CRAP, password="peach")
    bo = party.device()
    bo.goto("/")
    for typed, problem in (
        ("", "Type the code from the host's screen."),
        ("zzz", "There is no room with that code."),
    ):
        bo.get_by_label("Got a room code?").fill(typed)
        button(bo, "Join").click()
        expect(bo.get_by_role("alert")).to_have_text(problem)
    bo.get_by_label("Got a room code?").fill(f" {code_of(ann).lower()} ")
    button(bo, "Join").click()

    for name, password, problem in (
        ("Bo", "plum", "That is not this room's password."),
        (" ", "peach", "Type a name first."),
        ("B" * 21, "peach", "A name can have 20 characters at most."),
    ):
        bo.get_by_label("Your name").fill(name)
        bo.get_by_label("Password").fill(password)
        button(bo, "Join").click()
        expect(bo.get_by_role("alert")).to_have_text(problem)
    bo.get_by_label("Your name").fill("Bo")
    button(bo, "Join").click()
    expect(ann.locator(".seats .name")).to_have_text(["Ann", "Bo"])


def test_the_host_sets_the_table_and_guests_see_it(party):
    ann, bo = party.table(SLAP, ["Ann", "Bo"])
    button(ann, "Add a bot").click()
    ann.locator(".seat", has_text="Dozy").click()
    button(ann, "Hard").click()
    button(ann, "Move earlier").click()
    ann.keyboard.press("Escape")
    ann.locator(".seat").filter(has=ann.get_by_text("Bo", exact=True)).click()
    ann.get_by_label("Head start").select_option("150")
    ann.keyboard.press("Escape")
    button(ann, "Options").click()
    button(ann, "Frantic").click()
    ann.get_by_label("A wrong slap").select_option(label="Free")
    ann.get_by_label("Clock").select_option("3")
    ann.get_by_label("Who starts").select_option(label="Bo")
    ann.get_by_role("switch", name="Lock the room").click()

    expect(bo.locator(".seats li:has(.name)")).to_have_text(["AnnHost", "DozyHard", "BoYou−150 ms"])
    expect(bo.locator(".facts li")).to_have_text(
        ["About 3 min", "Frantic", "3-minute clock", "Wrong slaps are free", "Bo starts", "Locked"]
    )
    late = party.device()
    late.goto(ann.url)
    expect(late.get_by_role("alert")).to_contain_text("locked")


def test_a_new_view_keeps_focus_typed_text_scroll_and_a_tap_in_progress(party):
    ann, bo = party.table(CRAP, ["Ann", "Bo"], size=(320, 400))
    bo.locator(".seat", has_text="You").click()
    bo.get_by_label("Name", exact=True).fill("Bob")
    scroll = "document.querySelector('.dialog-body').scrollTop"
    scrolled = bo.evaluate(scroll)
    button(ann, "Add a bot").click()
    expect(bo.locator(".seats .name")).to_have_count(3)
    assert bo.evaluate(scroll) == scrolled > 0
    bo.keyboard.type("by")

    button(bo, "Change name").hover()
    bo.mouse.down()
    button(ann, "Add a bot").click()
    expect(bo.locator(".seats .name")).to_have_count(4)
    bo.mouse.up()
    expect(ann.locator(".seats .name").nth(1)).to_have_text("Bobby")


def test_one_shared_screen_asks_at_once_who_else_is_there(party):
    page = party.device((820, 1180))
    page.goto("/")
    button(page, "One shared screen").click()
    page.get_by_label("Your name").fill("Ann")
    page.keyboard.press("Enter")
    for name in ("Bo", "Cy"):
        page.get_by_label("Their name").fill(name)
        page.keyboard.press("Enter")
    button(page, "Done").click()
    expect(page.locator(".seats .name")).to_have_text(["Ann", "Bo", "Cy"])
    start(page)


@pytest.mark.parametrize("game", [CRAP, SLAP])
def test_a_game_opens_with_a_how_to_that_can_be_skipped(throw_party, game):
    ann, bo = throw_party(timing=Timing(opening=600_000)).table(game, ["Ann", "Bo"])
    start(ann)
    button(ann, "Got it!").click()
    expect(ann.get_by_role("dialog")).to_have_count(0)
    expect(bo.get_by_role("dialog", name="How to play")).to_be_visible()


@pytest.mark.parametrize("game", [CRAP, SLAP])
def test_a_first_visit_is_light_and_all_from_our_server(throw_party, game):
    party = throw_party(timing=Timing(opening=600_000))
    page = party.device()
    responses = {}
    page.on("response", lambda response: responses.setdefault(response.url, response))
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto("/")
    page.locator(f".poster[data-game={game}]").click()
    page.get_by_label("Your name").fill("Ann")
    button(page, "Let's go!").click()
    expect(page.locator(".lobby")).to_be_visible()
    with Crowd(party.server, code_of(page), LONGEST_NAMES[1:]):
        start(page)
        button(page, "Got it!").click()
        page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")

    assert [url for url in requested if not url.startswith((party.url, f"blob:{party.url}", "data:"))] == []
    weight = sum(
        len(gzip.compress(response.body()))
        for url, response in responses.items()
        if url.startswith(party.url)
    )
    print(f"A first visit to {game}: {weight:,} bytes in {len(responses)} files")
    assert weight <= MOST_BYTES
