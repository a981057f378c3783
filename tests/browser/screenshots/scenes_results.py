"""The end of a game of Slap Dem Cheeks at a full table."""

from playwright.sync_api import expect

from slaphappy.room.timing import Timing
from tests.browser.crowd import LONGEST_NAMES, Crowd
from tests.browser.party import SLAP, button, code_of, start
from tests.browser.screenshots.scenes_lobby import dialog
from tests.browser.slap_dem_cheeks import dealt

# The people's cards flip themselves at once, and the beat is just long enough for bots to slap.
UNATTENDED = Timing(opening=0, normal=450, rest=0, thinking=0.02, patience=0.01)


def slap_results(throw_party):
    party = throw_party(timing=UNATTENDED, deal=dealt(*["P P P P P"] * 10))
    host = party.host(SLAP, LONGEST_NAMES[0])
    with Crowd(party.server, code_of(host), LONGEST_NAMES[1:7]) as crowd:
        for seats in (8, 9, 10):
            button(host, "Add a bot").click()
            expect(host.locator(".seats .name")).to_have_count(seats)
        start(host)
        watcher = crowd.clients[0]
        party.server.call(watcher.until(lambda: watcher.play and watcher.play.view["flips"] > 10))
        button(host, "Menu").click()
        button(host, "Pause").click()
        yield from dialog("menu-slap", host, button(host, "Menu"))
        button(host, "Play on").click()
        button(host, "Menu").click()
        button(host, "Last pile").click()
        host.get_by_role("dialog", name="Make this pile the last?").get_by_text("Last pile").click()
        expect(host.locator(".chart path")).to_have_count(10, timeout=60_000)
        expect(host.get_by_text("Fastest slaps")).to_be_visible()
        with host.expect_download() as picture:
            button(host, "Save as a picture").click()
        assert picture.value.path().read_bytes().startswith(b"\x89PNG")
        yield "results-slap", host
        tv = party.tv(code_of(host))
        expect(tv.locator(".chart")).to_be_visible()
        yield "tv-results-slap", tv


TOURS = [slap_results]
