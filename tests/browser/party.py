"""Phones round a server, which go through the real pages as people do."""

import re
from pathlib import Path
from tempfile import mkdtemp

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from slaphappy.room.timing import Timing
from tests.browser.chromium import HOST
from tests.server.running import running_server

CRAP, SLAP = "crap-or-slap", "slap-dem-cheeks"
PHONE = (390, 844)
PATIENCE_MS = 20_000
# No how-to, and bots that do not stop to think.
BRISK = Timing(opening=0, thinking=0.02)

expect.set_options(timeout=PATIENCE_MS)

REPORT_VIOLATIONS = """
document.addEventListener("securitypolicyviolation", (event) =>
  console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`));
"""
# axe cannot judge contrast over a gradient. The backdrop only darkens, so without it is the worst case.
HIDE_BACKDROP = """(hide) => {
  const sheet = document.styleSheets[0];
  if (hide) sheet.insertRule("body::before { display: none }", sheet.cssRules.length);
  else sheet.deleteRule(sheet.cssRules.length - 1);
}"""


class Party:
    """Every page's console errors, uncaught exceptions and CSP violations end up in `errors`."""

    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.url = f"http://{HOST}:{server.port}"
        self.errors = []
        self._expected = []
        self._contexts = []

    def device(self, size=PHONE, *, touch=True, **options):
        """A page in a browser of its own, with reduced motion unless told otherwise."""
        options.setdefault("reduced_motion", "reduce")
        options.setdefault("base_url", self.url)
        context = self.browser.new_context(
            viewport={"width": size[0], "height": size[1]}, has_touch=touch, **options
        )
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("console", self._hear)
        context.on(
            "weberror", lambda error: self.errors.append(f"{error.error.message}\n{error.error.stack}")
        )
        self._contexts.append(context)
        return context.new_page()

    def _hear(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} at {message.location['url']}")

    def host(self, game, name="Ann", *, password="", **device):
        page = self.device(**device)
        page.goto("./")
        page.locator(f".poster[data-game={game}]").click()
        page.get_by_label("Your name").fill(name)
        if password:
            page.get_by_text("Add a password").click()
            page.get_by_label("Password").fill(password)
        button(page, "Let's go!").click()
        expect(page.locator(".lobby")).to_be_visible()
        return page

    def join(self, code, name, **device):
        page = self.device(**device)
        page.goto(f"r/{code}")
        page.get_by_label("Your name").fill(name)
        button(page, "Join").click()
        expect(page.locator(".room")).to_be_visible()
        return page

    def tv(self, code, size=(1920, 1080), **device):
        page = self.device(size, touch=False, **device)
        page.goto(f"tv/{code}")
        expect(page.locator(".room")).to_be_visible()
        return page

    def table(self, game, names, **device):
        """A lobby's pages in seat order, the host's first."""
        host = self.host(game, names[0], **device)
        return [host, *(self.join(code_of(host), name, **device) for name in names[1:])]

    def allow_error(self, pattern):
        """Chromium logs every refused request, so a test that asks for one says so."""
        self._expected.append(pattern)

    def unexpected_errors(self):
        return [error for error in self.errors if not any(re.search(p, error) for p in self._expected)]

    def close(self):
        for context in self._contexts:
            context.close()


def open_party(stack, browser, folder, timing=BRISK, **options):
    """A new server, given what `running_server` takes, which lasts as long as the exit stack."""
    server = stack.enter_context(running_server(Path(mkdtemp(dir=folder)), timing=timing, **options))
    party = Party(browser, server)
    stack.callback(party.close)
    return party


def code_of(page):
    return page.url.rsplit("/", 1)[1]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def start(host, first=None):
    """Start the game from the lobby. `first` is the name of who starts."""
    if first:
        button(host, "Options").click()
        host.get_by_label("Who starts").select_option(label=first)
        button(host, "Done").click()
    button(host, "Start!").click()
    expect(host.locator(".stage")).to_be_attached()


def axe_violations(page):
    """All that axe finds, of any impact, one line each."""
    page.evaluate(HIDE_BACKDROP, True)
    found = Axe().run(page).response["violations"]
    page.evaluate(HIDE_BACKDROP, False)
    return [
        f"{violation['id']} ({violation['impact']}): {node['html'][:160]} {node['failureSummary']}"
        for violation in found
        for node in violation["nodes"]
        # The toasts and live regions lie outside any landmark on purpose.
        if violation["id"] != "region"
    ]
