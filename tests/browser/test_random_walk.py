"""A hurried guest opens dialog after dialog, in a seeded order, and something goes wrong in each.

No page may freeze, and no typed text may be lost. WALK_SEED picks another walk.
"""

import os
from random import Random

from msgspec.structs import replace
from playwright.sync_api import expect

from harness.proxy import Link, proxy_in_thread
from slaphappy.client import commands as c
from tests.browser.chromium import HOST
from tests.browser.crowd import Crowd
from tests.browser.party import CRAP, button, code_of, start
from tests.browser.slap_dem_cheeks import PATIENT
from tests.browser.test_hurried_hands import middle_of

FAST, SLOW = Link(0), Link(300, jitter_ms=50)
# The way to each dialog: buttons by their names, or else by selectors. After a colon is a field to type in.
AT_HOME = [f".poster[data-game={CRAP}]: Your name", "One shared screen: Your name"]
IN_A_LOBBY_OF_CARDS = [
    "Options",
    "Options > Set a password: New password",
    "How to play",
    "Show on a TV",
    ".ticket-links button:last-child",
    ".seat:has(.seat-pen): Name",
    ".seats li:nth-child(2) .seat > Remove",
    "Write a card: New situation",
    "Decks > Upload or paste: Or paste cards",
    "Decks > Write a deck: New situation",
    "Menu > Invite",
    "Menu > Leave",
    "Menu > History",
    "Menu > History > Delete this table",
    "Guests' cards",
    "Rulebook > [role=tab]:nth-child(2): Ask about the rules",
]
IN_A_GAME_OF_CARDS = ["Scores", "Menu > What just happened", "Menu > End game"]
IN_A_LOBBY_OF_SLAPS = ["Share this screen: Their name", "Practice slap", "Last game"]
IN_A_GAME_OF_SLAPS = ["Menu > Last pile", "Answer"]
AS_A_LATECOMER = ["Join in", "Menu > I'm the host and lost my seat"]
VISITS_WITH_TEXT = 2
HOLDS = "text => [...document.querySelectorAll('input, textarea')].some(({ value }) => value === text)"


class Walker:
    def __init__(self, page, proxy, rng):
        self.page, self.proxy, self.rng = page, proxy, rng
        self.dialogs = page.get_by_role("dialog")
        self.mishaps = []

    def roam(self, ways):
        self.place = self.page.url
        visits = [way for way in ways for _ in range(VISITS_WITH_TEXT if ": " in way else 1)]
        for way in self.rng.sample(visits, len(visits)):
            self.visit(way)

    def next_mishap(self):
        """Drawn from a bag, so that each kind comes up as often as the others."""
        if not self.mishaps:
            kinds = [self.back, self.back_twice, self.reload, self.second_tab, self.escape, self.tap_outside]
            self.mishaps = self.rng.sample(kinds, len(kinds))
        return self.mishaps.pop()

    def visit(self, way):
        path, _, field = way.partition(": ")
        mishap, text = self.next_mishap(), f"Text {self.rng.randrange(10**6)}"
        is_slow, twice = self.rng.random() < 0.25, self.rng.random() < 0.5
        print(f"{way}: {mishap.__name__}, {is_slow=}, {twice=}")
        self.proxy.link = SLOW if is_slow else FAST
        self.open(path, twice)
        if field:
            self.field(field).fill(text)
        self.proxy.link = FAST
        titles = [dialog.get_attribute("aria-label") for dialog in self.page.locator(".dialog").all()]
        assert len(titles) == len(set(titles))

        mishap()
        # Unlike a plain evaluate, this gives up on a page that is frozen.
        self.page.wait_for_function("() => true", polling=50)
        if field and not self.page.evaluate(HOLDS, text):
            self.recover()
            self.open(path)
            expect(self.field(field)).to_have_value(text)
        self.recover()

    def field(self, label):
        return self.dialogs.last.get_by_role("textbox", name=label)

    def open(self, path, twice=False):
        steps = path.split(" > ")
        for step in steps:
            within = self.dialogs.last if step is not steps[0] else self.page
            control = within.locator(step) if step[0] in ".[" else button(within, step)
            control.click(trial=twice and step is steps[-1])
        if twice:
            self.page.mouse.dblclick(*middle_of(control), delay=40)
        depth = sum(not step.startswith("[role=tab]") for step in steps)
        expect(self.page.locator(".dialog")).to_have_count(depth)

    def recover(self):
        page = self.page
        for _ in range(6):
            if not self.dialogs.count():
                break
            if button(page, "Throw away").count():
                button(page, "Throw away").click()
            else:
                page.keyboard.press("Escape")
        expect(self.dialogs).to_have_count(0)
        if page.url != self.place:
            page.goto(self.place)
        elif button(page, "Play here instead").count():
            button(page, "Play here instead").click()
        expect(page.locator(".room, .home, .masthead")).to_be_visible()

    def back(self):
        # Playwright asks for the history first, which Chromium refuses while it is changing pages.
        self.page.wait_for_load_state()
        self.page.go_back(wait_until="commit")

    def back_twice(self):
        self.back()
        self.back()

    def reload(self):
        self.page.reload()

    def second_tab(self):
        with self.page.context.new_page() as tab:
            tab.goto(self.place)
            if "/r/" in self.place:
                expect(self.page.get_by_text("You're playing in another tab.")).to_be_attached()

    def escape(self):
        self.page.keyboard.press("Escape")

    def tap_outside(self):
        self.page.wait_for_timeout(450)
        self.page.mouse.dblclick(2, 2)


def test_no_dialog_freezes_the_page_or_loses_text(throw_party):
    party = throw_party(timing=replace(PATIENT, host_grace=600_000, host_grace_in_lobby=600_000))
    rng = Random(int(os.environ.get("WALK_SEED", "1")))
    with proxy_in_thread(party.server.port, FAST) as proxy:
        party.url = f"http://{HOST}:{proxy.port}"
        page = party.device()
        page.on("dialog", lambda leaving: leaving.accept())
        walker = Walker(page, proxy, rng)
        page.goto(f"/decks/{CRAP}")
        walker.roam(["Play: Your name"])
        page.goto("/")
        walker.roam(AT_HOME)
        walker.open(f".poster[data-game={CRAP}]")
        walker.field("Your name").fill("Ann")
        button(page, "Let's go!").click()
        expect(page.locator(".lobby")).to_be_visible()
        code = code_of(page)
        with Crowd(party.server, code, ["Bo"]) as crowd:
            crowd.send(0, c.AddCard("reaction", "Hide."))
            walker.roam(IN_A_LOBBY_OF_CARDS)
            crowd.send(0, c.Say(text="Hello"))
            walker.roam(["Menu > What was said"])
            start(page, first="Bo")
            crowd.move("lead")
            walker.roam(IN_A_GAME_OF_CARDS)
            walker.open("Menu > End game")
            button(walker.dialogs.last, "End game").click()
            button(page, "Play Slap Dem Cheeks").click()
            expect(button(page, "Practice slap")).to_be_visible()
            walker.roam(IN_A_LOBBY_OF_SLAPS)
            start(page, first="Bo")
            with Crowd(party.server, code, ["Cy"]) as late:
                late.send(0, c.RequestSeat(crowd.clients[0].me.id))
                walker.roam(IN_A_GAME_OF_SLAPS)
            Walker(party.join(code, "Di"), proxy, rng).roam(AS_A_LATECOMER)
        party.close()
