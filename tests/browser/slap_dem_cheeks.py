"""Playing Slap Dem Cheeks through its pages."""

import re

from msgspec.structs import replace
from playwright.sync_api import expect

from slaphappy.room.timing import Timing
from tests.browser.party import SLAP, button, start

# No how-to, and nobody's card flips itself while a busy machine catches up.
PATIENT = Timing(opening=0, normal=400, rest=300, patience=60, thinking=0.02, grace=600_000)
NAMES = ["Ann", "Bo", "Cy", "Di"]
SHORT = {"P": "peach", "B": "banana", "C": "cherry", "M": "melon", "Y": "yoga_pants"}

# A press within 150 ms of a slap is taken for the heel of the same hand, and a test can be that quick.
_HAND_LIFTED = """(button) => new Promise((lifted) => {
  const slaps = [...button.closest("slap-screen").table.pads.values()].map((pad) => pad.slappedAt);
  setTimeout(lifted, Math.max(0, Math.max(...slaps) + 160 - performance.now()));
})"""

# A touch screen stamps a touch with when it happened, however late a busy page hears of it.
_TAP_AFTER = """(target, [label, delays]) => new Promise((armed) => {
  const pile = document.querySelector(".slap-pile");
  const watcher = new MutationObserver(() => {
    if (!pile.getAttribute("aria-label").endsWith(label)) return;
    watcher.disconnect();
    const shown = performance.now();
    delays.forEach((ms, finger) => setTimeout(() => {
      const touch = new PointerEvent("pointerdown", { bubbles: true, pointerId: finger + 1 });
      target.dispatchEvent(Object.defineProperty(touch, "timeStamp", { value: shown + ms }));
    }, ms));
  });
  watcher.observe(pile, { attributeFilter: ["aria-label"] });
  armed();
})"""


def dealt(*piles):
    """A `deal` in which seat 0 starts. Each pile is its cards from the top, some by their initials."""
    cards = tuple(tuple(SHORT.get(card, card) for card in pile.split()) for pile in piles)
    return {SLAP: lambda setup: replace(setup, first=0, piles=cards)}


def share_screen(page, names):
    button(page, "Share this screen").click()
    for name in names:
        page.get_by_role("dialog").get_by_role("textbox").fill(name)
        page.keyboard.press("Enter")
        expect(page.locator(".lobby").get_by_text(name, exact=True)).to_be_attached()
    page.keyboard.press("Escape")


def corner(page, name):
    return page.locator(".slap-pad", has=page.locator(".slap-owner", has_text=name))


def flip_button(pad):
    """`pad` is a page, or a corner of one."""
    return pad.locator(".slap-flip[data-state=offered]")


def pressable_flip(pad):
    flip_button(pad).evaluate(_HAND_LIFTED)
    return flip_button(pad)


def flip(pad, showing):
    """Flip, and wait until the pile reads `showing`, top card first."""
    pressable_flip(pad).tap()
    expect_pile(getattr(pad, "page", pad), showing)


def expect_pile(page, showing):
    expect(page.locator(".slap-pile")).to_have_attribute(
        "aria-label", re.compile(f": {re.escape(showing)}(,|$)")
    )


def slap(pad):
    pad.locator(".slap-target").tap()


def slap_after(pad, showing, *delays):
    """Has a finger land this many milliseconds after the top three come to read `showing`, for each delay."""
    pad.locator(".slap-target").evaluate(_TAP_AFTER, [f": {showing}", delays])


def expect_counts(page, *counts):
    expect(page.locator(".slap-seat .slap-count")).to_have_text([str(count) for count in counts])


def note(pad):
    return pad.locator(".slap-note")


def aim_at(page, name):
    page.locator(".slap-victims").get_by_role("button", name=name).click()


def command(page, **fields):
    """Sets the scene through the page's own socket, where the lobby's controls are not what is tested."""
    assert (
        page.locator("slap-screen").evaluate("(screen, command) => screen.session.send(command)", fields)
        is None
    )


def member_id(page):
    return page.locator("slap-screen").evaluate("screen => screen.session.state.me.id")


class Outbox:
    """What a page sends from now on."""

    def __init__(self, page):
        self.page = page
        page.evaluate("""() => {
          const send = WebSocket.prototype.send;
          window.outbox = [];
          WebSocket.prototype.send = function (text) {
            if (text) outbox.push(JSON.parse(text));
            send.call(this, text);
          };
        }""")

    def __getitem__(self, kind):
        return self.page.evaluate("kind => outbox.filter(({ t }) => t === kind)", kind)

    def wait_for(self, kind):
        self.page.wait_for_function("kind => outbox.some(({ t }) => t === kind)", arg=kind, polling=50)
        return self[kind]


class Notes:
    """Every note that a page shows from now on, as each is gone in a moment."""

    def __init__(self, page):
        self.page = page
        page.locator("slap-screen").evaluate("""(screen) => {
          window.notes = new Set();
          new MutationObserver(() => {
            for (const note of screen.querySelectorAll(".slap-note")) notes.add(note.textContent);
          }).observe(screen, { subtree: true, childList: true, characterData: true });
        }""")

    def expect(self, text):
        self.page.wait_for_function("text => notes.has(text)", arg=text, polling=50)

    def all(self):
        return self.page.evaluate("() => [...notes]")


def playing(throw_party, *piles, timing=PATIENT, **device):
    """The phones of a game that has just begun, one for each pile."""
    pages = throw_party(timing=timing, deal=dealt(*piles)).table(SLAP, NAMES[: len(piles)], **device)
    start(pages[0])
    for page in pages:
        expect(page.locator(".slap-target")).to_be_visible()
    return pages
