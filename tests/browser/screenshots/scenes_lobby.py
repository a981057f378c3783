"""From the home page to a full lobby."""

from playwright.sync_api import expect

from tests.browser.crap_or_slap import set_options
from tests.browser.crowd import LONGEST_NAMES, Crowd
from tests.browser.party import CRAP, SLAP, button, code_of


def dialog(name, page, opener):
    opener.click()
    expect(page.locator(".dialog").last).to_be_visible()
    yield name, page
    page.keyboard.press("Escape")


def arriving(throw_party):
    party = throw_party()
    party.allow_error("404")
    page = party.device()
    page.goto("/")
    expect(page.locator(".poster")).to_have_count(3)
    yield "home", page
    yield from dialog("home-host", page, page.locator(".poster").first)
    page.goto("/r/BBBBB")
    expect(page.get_by_text("There is no room with that code.")).to_be_visible()
    yield "no-room", page

    host = party.host(SLAP, password="open sesame")
    expect(host.locator(".qr path")).to_be_attached()
    yield "lobby-alone", host
    yield from dialog("lobby-invite", host, button(host, "Show a bigger QR code"))
    yield from dialog("lobby-help", host, button(host, "Nobody can join? Help!"))
    yield from dialog("lobby-tv-link", host, button(host, "Show on a TV"))
    yield from dialog("lobby-sharing", host, button(host, "Share this screen"))
    yield from dialog("how-to-slap", host, button(host, "How to play"))
    page.goto(f"/r/{code_of(host)}")
    expect(page.get_by_label("Password")).to_be_visible()
    yield "join", page
    yield from dialog("rescue", page, button(page, "I'm the host and lost my seat"))


def full_lobby(throw_party):
    party = throw_party()
    host, guest = party.table(CRAP, LONGEST_NAMES[:2])
    with Crowd(party.server, code_of(host), [*LONGEST_NAMES[2:], "A latecomer, waiting"]):
        set_options(host, target=20, rules=["Mild cards only", "Everyone votes", "Spectators vote too"])
        expect(host.locator(".seats .name")).to_have_count(10)
        yield "lobby-host", host
        yield "lobby-guest", guest
        yield "tv-lobby", party.tv(code_of(host))
        yield from dialog("options-crap", host, button(host, "Options"))
        yield from dialog("how-to-crap", host, button(host, "How to play"))
        yield from dialog("lobby-me", guest, guest.locator(".seat").nth(1))
        button(host, "Slap Dem Cheeks").click()
        expect(host.locator(".facts")).to_contain_text("10-minute clock")
        yield "lobby-slap", host
        yield from dialog("options-slap", host, button(host, "Options"))
        yield from dialog("lobby-player", host, host.locator(".seat").nth(1))


TOURS = [arriving, full_lobby]
