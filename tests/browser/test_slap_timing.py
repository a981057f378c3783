"""The page's side of a fair slap."""

import re

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from harness.proxy import Link, proxy_in_thread
from tests.browser.chromium import HOST
from tests.browser.party import SLAP, code_of, start
from tests.browser.slap_dem_cheeks import (
    PATIENT,
    Notes,
    Outbox,
    command,
    dealt,
    expect_counts,
    expect_pile,
    flip,
    flip_button,
    member_id,
    playing,
    pressable_flip,
    slap,
    slap_after,
)

pytestmark = pytest.mark.alone

HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  window.frames_ = [requestAnimationFrame, []];
  window.requestAnimationFrame = (callback) => -frames_[1].push(callback);
  window.cancelAnimationFrame_ = cancelAnimationFrame;
  window.cancelAnimationFrame = (id) => (id < 0 ? delete frames_[1][-id - 1] : cancelAnimationFrame_(id));
  document.dispatchEvent(new Event("visibilitychange"));
}"""
SHOW = """() => {
  delete document.hidden;
  window.requestAnimationFrame = frames_[0];
  frames_[1].forEach((callback) => requestAnimationFrame(callback));
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def steady(round_trip):
    return Link(round_trip, jitter_ms=0, stall_chance=0)


def wait_for_round_trip(page, at_least):
    page.wait_for_function(
        "ms => document.querySelector('slap-screen').session.rtt >= ms", arg=at_least, polling=100
    )


def test_a_sooner_tap_behind_a_300_ms_link_beats_a_later_tap_on_a_fast_one(throw_party):
    party = throw_party(timing=replace(PATIENT, normal=900), deal=dealt("Y " * 6, "Y " * 6))
    near = party.host(SLAP, "Near")
    with proxy_in_thread(party.server.port, steady(0)) as proxy:
        far = party.join(code_of(near), "Far", base_url=f"http://{HOST}:{proxy.port}")
        start(near)
        expect(far.locator(".slap-target")).to_be_visible()
        proxy.link = steady(300)
        wait_for_round_trip(far, 300)

        # The near slap arrives first, as the far one spends 150 ms on its way. A page that a busy machine
        # holds up is credited with a later time than it tapped, so such a race is run again.
        for _ in range(5):
            slap_after(far, "Yoga Pants", 250)
            slap_after(near, "Yoga Pants", 330)
            flips = near.locator("slap-screen").evaluate("screen => screen.table.scene.view.flips")
            flipper = near if near.locator(".slap-moves", has_text="You").count() else far
            pressable_flip(flipper).tap()
            for page in (near, far):
                page.wait_for_function(
                    """(flips) => {
                      const { scene } = document.querySelector("slap-screen").table;
                      const drawn = document.querySelector(".slap-finish:not([style*=opacity])");
                      return scene.view.flips > flips && scene.taken && drawn;
                    }""",
                    arg=flips,
                    polling=50,
                )
            if re.search(r"Far\D*(1 card)?(2\d\d|3[0-2]\d) ms", near.locator(".slap-finish").text_content()):
                break
        for page in (near, far):
            expect(page.locator(".slap-taker")).to_have_text(re.compile(r"Far.*(2\d\d|3[0-2]\d) ms"))
            expect(page.locator(".slap-lanes")).to_contain_text("Near")
        far.close()


def test_only_the_player_on_a_slow_link_is_told_so(throw_party):
    party = throw_party(timing=PATIENT)
    near = party.host(SLAP, "Near")
    with proxy_in_thread(party.server.port, steady(0)) as proxy:
        far = party.join(code_of(near), "Far", base_url=f"http://{HOST}:{proxy.port}")
        start(near)
        expect(far.locator(".slap-target")).to_be_visible()
        proxy.link = steady(700)
        expect(far.locator(".slap-slow")).to_contain_text("Slow link")
        expect(near.locator(".slap-slow")).to_have_count(0)
        proxy.link = steady(0)
        expect(far.locator(".slap-slow")).to_have_count(0)
        far.close()


def test_nothing_on_the_page_changes_before_the_reveal_time(throw_party):
    ann, bo = playing(throw_party, "P C", "B C", timing=replace(PATIENT, lead_margin=450, longest_lead=450))
    bo.locator("slap-screen").evaluate("""(screen) => screen.session.addEventListener("coming", () => {
      const at = screen.session.coming;
      new MutationObserver(() => { window.early ??= at - Date.now(); })
        .observe(screen, { subtree: true, attributes: true, childList: true, characterData: true });
    })""")
    flip(ann, "Peach")
    expect_pile(bo, "Peach")
    # The page's idea of the server's clock may be out by half its best round trip.
    assert bo.evaluate("early") < 150


def test_a_touch_made_before_the_card_turned_belongs_to_the_card_before(throw_party):
    ann, bo = playing(throw_party, "P C", "B C C")
    told, sent = Notes(ann), Outbox(ann)
    flip(ann, "Peach")
    first = sent.wait_for("quiet")[0]["window"]
    slap_after(ann, "Banana, Peach", -30)
    flip(bo, "Banana")
    told.expect("Too slow! No harm done")
    assert [message["window"] for message in sent["slap"]] == [first]
    expect_counts(ann, 1, 2)


def test_a_phone_says_it_was_quiet_for_the_beat_unless_it_slapped(throw_party):
    ann, bo = playing(throw_party, "P C", "B C C C")
    by_ann, by_bo = Outbox(ann), Outbox(bo)
    slap_after(bo, "Peach", 200)
    flip(ann, "Peach")
    (quiet,) = by_ann.wait_for("quiet")
    assert quiet["ms"] >= PATIENT.normal
    assert quiet["members"] == [member_id(ann)]
    expect_counts(bo, 1, 2)
    flip(bo, "Cherry")
    assert by_bo["quiet"] == []


def test_several_fingers_at_once_are_one_slap(throw_party):
    ann, bo = playing(throw_party, "P C", "B C C C C C")
    sent = Outbox(bo)
    flip(ann, "Peach")
    expect_pile(bo, "Peach")
    box = bo.locator(".slap-target").bounding_box()
    fingers = [{"x": box["x"] + 60 + 50 * n, "y": box["y"] + 200, "id": n} for n in range(4)]
    touch = bo.context.new_cdp_session(bo)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect_counts(ann, 1, 4)
    assert len(sent["slap"]) == 1


def test_a_held_key_slaps_only_the_card_that_it_came_down_on(throw_party):
    ann, bo = playing(throw_party, "Y C", "B C C", touch=False)
    sent = Outbox(bo)
    ann.keyboard.press("f")
    expect_pile(bo, "Yoga Pants")
    bo.keyboard.down("Space")
    expect_counts(bo, 1, 4)
    pressable_flip(bo).click()
    expect_pile(bo, "Banana")
    bo.locator(".slap-target").focus()
    for _ in range(3):
        bo.keyboard.down("Space")
    bo.keyboard.up("Space")
    pressable_flip(ann).click()
    expect_pile(bo, "Cherry")
    assert len(sent["slap"]) == 1


def test_hammering_flip_turns_one_card_and_slaps_nothing(throw_party):
    ann, bo = playing(throw_party, "P C M M", "B C")
    sent = Outbox(ann)
    box = flip_button(ann).bounding_box()
    for _ in range(12):
        ann.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect_pile(bo, "Peach")
    expect_counts(bo, 3, 2)
    assert (len(sent["play"]), sent["slap"]) == (1, [])


def test_a_slapper_who_refreshes_before_the_verdict_still_wins(throw_party):
    ann, bo = playing(throw_party, "Y C", "B C")
    # The verdict must wait out a rival's head start, which leaves time to refresh.
    command(ann, t="adjust", member=member_id(bo), head_start=1000)
    flip(ann, "Yoga Pants")
    with ann.expect_navigation():
        ann.locator(".slap-target").evaluate("""(target) => {
          target.dispatchEvent(new PointerEvent("pointerdown"));
          setTimeout(() => location.reload(), 50);
        }""")
    for page in (ann, bo):
        expect(page.locator(".slap-taker")).to_contain_text("Ann")
        expect_counts(page, 2, 2)


def test_a_hidden_tab_holds_nobody_up_and_gains_nothing_by_coming_back(throw_party):
    ann, bo = playing(throw_party, "Y C", "B C", timing=replace(PATIENT, normal=30_000))
    sent = Outbox(bo)
    bo.evaluate(HIDE)
    flip(ann, "Yoga Pants")
    assert sent.wait_for("quiet")[0]["ms"] == 30_000
    bo.evaluate(SHOW)
    expect_pile(bo, "Yoga Pants")
    slap(bo)
    assert sent.wait_for("slap")[0]["ms"] >= 30_000


def test_a_phone_that_slept_replaces_its_dead_socket_and_sends_its_flip_once(throw_party):
    ann, bo = playing(throw_party, "P C C", "B C")
    ann.locator("slap-screen").evaluate("""({ session }) => {
      Object.assign(session.link.socket, { send() {}, onmessage: null });
      // On waking, the date has run on and the page's own clock has not.
      const date = Date.now;
      Date.now = () => date() + 60_000;
      document.dispatchEvent(new Event("visibilitychange"));
    }""")
    flip(ann, "Peach")
    expect_counts(bo, 2, 2)
    ann.wait_for_function(
        "() => Math.abs(document.querySelector('slap-screen').session.now() - new Date()) < 2000", polling=50
    )
    flip(bo, "Banana")
    expect_pile(ann, "Banana, Peach")


def test_the_clock_trusts_its_quickest_sample_until_a_clock_jumps(party):
    page = party.device()
    page.goto("/")
    offsets = page.evaluate("""async () => {
      const { Clock } = await import("/static/net/clock.js");
      const clock = new Clock();
      const pongs = [[0, 5090, 100], [1000, 6005, 1010], [2000, 7240, 2250], [3000, 68020, 3040]];
      return pongs.map((pong) => (clock.learn(...pong), clock.offset));
    }""")
    assert offsets == [5040, 5000, 5000, 65000]
