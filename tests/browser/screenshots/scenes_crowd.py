"""Fourteen people: the line, laughs, talk, slaps for glory, and what the table remembers."""

from playwright.sync_api import expect

from slaphappy.client import commands as c
from tests.browser.crap_or_slap import pick, play_card, set_options, skip_moments, turn_over
from tests.browser.crowd import LONGEST_NAMES, Crowd
from tests.browser.party import CRAP, SLAP, button, code_of, start
from tests.browser.slap_dem_cheeks import PATIENT, dealt, expect_pile, flip

EXTRAS = [f"{name[:18]} {number}" for number, name in enumerate(LONGEST_NAMES[:3])]
LONGEST_MESSAGE = (
    "Whoever played the one about the goose owes this whole table an apology, and a very large drink too!"
)
# What is shown for a few seconds stays until it is let go.
HOLD = "() => { const now = performance.now(); performance.now = () => now; }"
RELEASE = "() => { delete performance.now; }"


def laughs_and_history(throw_party):
    party = throw_party()
    host = party.host(CRAP, LONGEST_NAMES[0])
    tv = party.tv(code_of(host))
    with Crowd(party.server, code_of(host), LONGEST_NAMES[1:] + EXTRAS) as crowd:
        guest = party.join(code_of(host), "Last in the line")
        button(guest, "Table talk").click()
        yield "line-lobby", guest
        set_options(host, target=2)
        start(host, first=LONGEST_NAMES[0])
        play_card(host)
        crowd.move("answer")
        turn_over(host, 9)
        for index, client in enumerate(crowd.clients):
            for place in {0, index % 4}:
                crowd.send(index, c.Laugh(client.play.laughing, place))
        guest.locator(".laugh-button").first.click()
        button(guest, "Write a message").click()
        for page in (guest, tv):
            page.evaluate(HOLD)
        crowd.send(1, c.Say(reaction="laugh"))
        crowd.send(0, c.Say(text=LONGEST_MESSAGE))
        expect(tv.locator(".talk-bubble")).to_have_count(2)
        yield "laughs-and-talk", guest
        yield "tv-laughs-and-talk", tv
        for page in (guest, tv):
            page.evaluate(RELEASE)
        button(host, "Menu").click()
        button(host, "What was said").click()
        yield "talk-so-far", host
        for _ in range(2):
            host.keyboard.press("Escape")
        pick(host, "")
        expect(host.locator(".cos-answers")).to_have_count(0)
        skip_moments(host)
        button(host, "Menu").click()
        button(host, "End game").click()
        host.get_by_role("dialog").last.get_by_role("button", name="End game").click()
        button(guest, "Table talk").click()
        expect(guest.locator(".jokes")).to_be_visible()
        yield "results-laughs", guest
        yield "tv-results-laughs", tv
        host.goto("/")
        expect(host.locator(".home-tables")).to_be_visible()
        yield "home-tables", host
        host.get_by_role("link", name="History").click()
        expect(host.locator(".jokes").first).to_be_visible()
        yield "history", host


def glory(throw_party):
    party = throw_party(timing=PATIENT, deal=dealt(*["P M C"] * 10))
    host = party.host(SLAP, LONGEST_NAMES[0])
    tv = party.tv(code_of(host))
    with Crowd(party.server, code_of(host), LONGEST_NAMES[1:]) as crowd:
        guest = party.join(code_of(host), "W" * 19)
        start(host)
        expect(guest.locator(".glory-pad")).to_be_visible()
        flip(host, "Peach")
        crowd.move("flip")
        expect_pile(guest, "Peach, Peach")
        guest.locator(".glory-pad").tap()
        party.server.call(crowd.clients[3].slap(after=3000))
        expect(tv.locator(".fastest-hand")).to_be_visible()
        yield "glory", guest
        yield "tv-glory", tv


TOURS = [laughs_and_history, glory]
