"""Slap Dem Cheeks: with ten players, as most tables see it, and round one screen."""

from playwright.sync_api import expect

from harness.proxy import Link, proxy_in_thread
from slaphappy.protocol.commands import Slap
from tests.browser.chromium import HOST
from tests.browser.crowd import LONGEST_NAMES, Crowd
from tests.browser.party import SLAP, button, code_of, start
from tests.browser.slap_dem_cheeks import (
    PATIENT,
    aim_at,
    corner,
    dealt,
    expect_pile,
    flip,
    flip_button,
    note,
    share_screen,
    slap,
    slap_after,
)

REST = "B C M P B C M B C M"


def calm(page):
    """Waits for passing notes and cries to go."""
    expect(page.locator(".slap-sprite, .slap-pad:not([data-mood=''])")).to_have_count(0)
    return page


def slap_ten_players(throw_party):
    tops = ["cheek_peek paddle", "bouncer Y", "P Y", "B", "C", "M", "B", "P", "plus3", "M cheek_peek"]
    party = throw_party(timing=PATIENT, deal=dealt(*(f"{top} {REST}" for top in tops)))
    ann = party.host(SLAP, LONGEST_NAMES[0])
    tv = party.tv(code_of(ann))
    with Crowd(party.server, code_of(ann), LONGEST_NAMES[1:]) as crowd:

        def flips(*cards):
            for card in cards:
                crowd.move("flip")
                expect_pile(ann, card)

        def slaps(index):
            play = crowd.clients[index].play
            crowd.send(index, Slap((play.window or play.finish).id, None))

        start(ann)
        flip(ann, "Cheek Peek")
        flips("Bouncer", "Peach", "Banana")
        slaps(2)
        flips("Cherry", "Melon", "Banana", "Peach", "Plus 3", "Melon")
        yield "slap-ten-challenge", calm(ann)
        yield "tv-slap-ten-challenge", calm(tv)
        flips("Cheek Peek")
        flip(ann, "Paddle")
        expect(ann.locator(".slap-aim:not(.slap-settling)")).to_be_visible()
        yield "slap-ten-paddle", ann
        aim_at(ann, LONGEST_NAMES[1])
        flips("Yoga Pants")
        slap_after(ann, "Yoga Pants, Yoga Pants, Paddle", 240)
        crowd.move("flip")
        expect(ann.locator(".slap-finish")).to_be_visible()
        for index in (0, 1, 3, 4, 5, 6, 7, 8):
            slaps(index)
        expect(tv.locator(".slap-lanes li")).to_have_count(8)
        yield "slap-ten-finish", calm(ann)
        yield "tv-slap-ten-finish", calm(tv)


def slap_usual_table(throw_party):
    party = throw_party(timing=PATIENT, deal=dealt(f"P B wedgie {REST}", f"B M {REST}", f"P C {REST}"))
    ann, bo = party.table(SLAP, ["Ann", "Bo"])
    tv = party.tv(code_of(ann))
    button(ann, "Practice slap").click()
    expect(ann.locator(".slap-practice-card canvas[data-card]")).to_be_visible()
    yield "slap-practice", ann
    ann.keyboard.press("Escape")
    with proxy_in_thread(party.server.port, Link(0, jitter_ms=0, stall_chance=0)) as proxy:
        cy = party.join(code_of(ann), "Cy", base_url=f"http://{HOST}:{proxy.port}")
        start(ann)
        expect(flip_button(ann)).to_be_visible()
        yield "slap-first-flip", ann
        flip(ann, "Peach")
        flip(bo, "Banana")
        slap_after(bo, "Peach, Banana, Peach", 287)
        flip_button(cy).tap()
        expect(ann.locator(".slap-finish")).to_be_visible()
        yield "slap-finish", calm(ann)
        yield "tv-slap-finish", calm(tv)
        flip(bo, "Melon")
        flip(cy, "Cherry")
        flip(ann, "Banana")
        yield "slap-your-turn", calm(bo)
        yield "tv-slap-table", calm(tv)
        button(ann, "Menu").click()
        button(ann, "Last pile").click()
        ann.get_by_role("dialog", name="Make this pile the last?").get_by_text("Last pile").click()
        proxy.link = Link(600, jitter_ms=0, stall_chance=0)
        expect(cy.locator(".slap-slow")).to_be_visible()
        slap(cy)
        expect(note(cy)).to_contain_text("sit out")
        yield "slap-sitting-out-on-a-slow-link", calm(cy)
        cy.close()


def slap_shared_screens(throw_party):
    piles = [f"{top} {REST}" for top in ("P Y", "cheek_peek wedgie", "B", "M")]
    party = throw_party(timing=PATIENT, deal=dealt(*piles))
    tablet = party.host(SLAP, LONGEST_NAMES[0], is_mobile=True)
    names = [LONGEST_NAMES[0], LONGEST_NAMES[1], "Cy", "Di"]
    share_screen(tablet, names[1:])
    start(tablet)
    corners = [corner(tablet, name) for name in names]
    for pad, card in zip(corners, ["Peach", "Cheek Peek", "Banana", "Melon"], strict=True):
        flip(pad, card)
    slap(corners[2])
    expect(note(corners[2])).to_contain_text("sit out")
    yield "slap-shared-by-four", calm(tablet)
    flip(corners[0], "Yoga Pants")
    flip(corners[1], "Wedgie")
    expect(tablet.locator(".slap-aim:not(.slap-settling)")).to_be_visible()
    yield "slap-shared-wedgie", tablet

    party = throw_party(timing=PATIENT, deal=dealt(f"P {REST}", f"P {REST}", *[REST] * 8))
    laptop = party.host(SLAP, "Ann", touch=False)
    share_screen(laptop, ["Bo"])
    with Crowd(party.server, code_of(laptop), LONGEST_NAMES[2:]):
        start(laptop)
        expect(laptop.locator(".slap-pad")).to_have_count(2)
        laptop.keyboard.press("q")
        expect_pile(laptop, "Peach")
        yield "slap-shared-keyboard", laptop
        slap_after(corner(laptop, "Ann"), "Peach, Peach", 301)
        slap_after(corner(laptop, "Bo"), "Peach, Peach", 318)
        laptop.keyboard.press("p")
        expect(laptop.locator(".slap-lanes li")).to_have_count(1)
        yield "slap-shared-finish", calm(laptop)


TOURS = [slap_ten_players, slap_usual_table, slap_shared_screens]
