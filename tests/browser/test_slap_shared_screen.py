import re

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from tests.browser.party import SLAP, start
from tests.browser.slap_dem_cheeks import (
    NAMES,
    PATIENT,
    Outbox,
    aim_at,
    corner,
    dealt,
    expect_pile,
    flip,
    flip_button,
    note,
    share_screen,
    slap,
)

TABLET = (820, 1180)
UPSIDE_DOWN = "matrix(-1, 0, 0, -1, 0, 0)"


def sharing(throw_party, *piles, timing=PATIENT, **device):
    page = throw_party(timing=timing, deal=dealt(*piles)).host(SLAP, size=TABLET, **device)
    names = NAMES[: len(piles)]
    share_screen(page, names[1:])
    start(page)
    expect(page.locator(".slap-pad")).to_have_count(len(piles))
    return page, [corner(page, name) for name in names]


def expect_counts(page, *counts):
    expect(page.locator(".slap-pad .slap-count")).to_have_text([str(count) for count in counts])


class Fingers:
    """Real touches, any number at once."""

    def __init__(self, page):
        self.screen, self.down = page.context.new_cdp_session(page), []

    def land_on(self, control):
        box = control.bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "id": len(self.down)}
        self.down.append(point)
        self.screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": self.down})

    def lift(self):
        self.down = []
        self.screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_four_people_play_round_one_tablet(throw_party):
    tablet, (ann, bo, cy, di) = sharing(throw_party, "P C C", "wedgie C", "P C", "M M B C", is_mobile=True)
    for pad, facing in ((ann, "none"), (bo, UPSIDE_DOWN), (cy, UPSIDE_DOWN), (di, "none")):
        expect(pad).to_have_css("transform", facing)
    flip(ann, "Peach")
    flip(bo, "Wedgie")
    expect(tablet.locator(".slap-aim")).to_have_css("transform", UPSIDE_DOWN)
    aim_at(tablet, "Di")

    # A hand that rests on the glass stops nobody else.
    fingers = Fingers(tablet)
    expect(flip_button(cy)).to_be_visible()
    fingers.land_on(flip_button(cy))
    expect_pile(tablet, "Peach, Wedgie, Peach")
    fingers.land_on(di.locator(".slap-target"))
    expect(tablet.locator(".slap-taker")).to_have_text(re.compile(r"Ditakes 5 cards[\d,]+ ms"))
    fingers.lift()
    expect_counts(tablet, 2, 1, 1, 7)

    flip(di, "Banana")
    slap(ann)
    expect(note(ann)).to_have_text("You sit out until the pile is taken")
    expect(tablet.locator(".slap-out")).to_have_count(1)


def test_two_hands_that_land_together_are_each_timed_by_their_own_touch(throw_party):
    tablet, (ann, _) = sharing(throw_party, "Y C", "B C", timing=replace(PATIENT, normal=30_000))
    flip(ann, "Yoga Pants")
    sent = Outbox(tablet)
    tablet.evaluate("""() => {
      const now = performance.now();
      document.querySelectorAll(".slap-target").forEach((target, seat) => {
        const touch = new PointerEvent("pointerdown", { pointerId: seat });
        target.dispatchEvent(Object.defineProperty(touch, "timeStamp", { value: now + 20 - 20 * seat }));
      });
    }""")
    expect(tablet.locator(".slap-finish")).to_be_visible()
    later, sooner = sent["slap"]
    assert later["member"] != sooner["member"]
    assert later["ms"] - sooner["ms"] == pytest.approx(20)


def test_a_cheek_peek_shows_only_while_its_button_is_held(throw_party):
    tablet, (ann, bo) = sharing(throw_party, "cheek_peek M", "B C", is_mobile=True)
    melon = tablet.locator("slap-screen img[src*=melon]")
    flip(ann, "Cheek Peek")
    expect(ann.locator(".slap-peek")).to_be_visible()
    expect(bo.locator(".slap-peek")).to_have_count(0)
    expect(melon).to_have_count(0)
    expect(tablet.locator("body")).not_to_contain_text("Melon")
    fingers = Fingers(tablet)
    fingers.land_on(ann.locator(".slap-peek"))
    expect(ann.locator("img[src*=melon]")).to_be_visible()
    fingers.lift()
    expect(melon).to_have_count(0)


def test_three_people_play_at_one_keyboard_with_the_keys_that_their_corners_show(throw_party):
    laptop, (ann, bo, cy) = sharing(throw_party, "cheek_peek M", "P C", "P C", touch=False)

    def key(pad, control):
        expect(pad.locator(f"{control} kbd")).to_be_visible()
        return pad.locator(f"{control} kbd").text_content().lower()

    expect(bo).to_have_css("transform", "none")
    laptop.keyboard.press(key(ann, ".slap-flip"))
    peek = key(ann, ".slap-peek")
    laptop.keyboard.down(peek)
    expect(ann.locator("img[src*=melon]")).to_be_visible()
    laptop.keyboard.up(peek)
    expect(ann.locator("img[src*=melon]")).to_have_count(0)

    laptop.keyboard.press(key(bo, ".slap-flip"))
    laptop.keyboard.press(key(cy, ".slap-flip"))
    expect_pile(laptop, "Peach, Peach")
    laptop.keyboard.press(key(bo, ".slap-target"))
    expect_counts(laptop, 1, 4, 1)
