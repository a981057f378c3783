"""Phones in Chromium, at a real server's table."""

import json
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page

GAME = "slap-dem-cheeks"
PROBE = Path(__file__).with_name("probe.js")
PHONE = {"width": 390, "height": 844}

# The host's commands go over a socket of their own, before the host's page opens.
_SET_UP = """async ([code, token, commands]) => {
    const { Session } = await import("/static/net/session.js");
    const session = new Session(code, token);
    for (const command of commands) {
        const refusal = await session.send(command);
        if (refusal) throw new Error(refusal.message);
    }
    session.close();
}"""


def _phone(browser: Browser, url: str) -> Page:
    context = browser.new_context(
        base_url=url,
        viewport={"width": PHONE["width"], "height": PHONE["height"]},
        device_scale_factor=2,
        is_mobile=True,
        has_touch=True,
    )
    context.add_init_script(path=PROBE)
    page = context.new_page()
    page.goto("/")
    return page


def _post(page: Page, path: str, **body: str) -> Any:
    headers = {"Content-Type": "application/json"}
    return page.request.post(path, data=json.dumps(body), headers=headers, fail_on_status_code=True).json()


def table(browser: Browser, url: str, people: int, bots: int) -> list[Page]:
    """A game in progress. People are not asked to flip, as the server flips for them as it does for bots."""
    pages = [_phone(browser, url) for _ in range(people)]
    room = _post(pages[0], "/api/rooms", game=GAME, name="Player 1")
    code, tokens = room["code"], [room["token"]]
    for seat, page in enumerate(pages[1:], 2):
        tokens.append(_post(page, f"/api/rooms/{code}/join", name=f"Player {seat}")["token"])
    commands = [
        # Every tap is then a slap that counts, with nobody sitting out.
        {"t": "configure", "options": {"wrong_slap": "none"}},
        *[{"t": "add_bot", "level": "easy"}] * bots,
        {"t": "start", "after": 0},
    ]
    pages[0].evaluate(_SET_UP, [code, tokens[0], commands])
    for page, token in zip(pages, tokens, strict=True):
        page.evaluate("([key, token]) => localStorage.setItem(key, token)", [f"slaphappy:seat:{code}", token])
        page.goto(f"/r/{code}")
        page.locator(".slap-target").wait_for()
    return pages


def slow_down(page: Page, times: int) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": times})


def take_notes(page: Page, kind: str) -> list[dict[str, float]]:
    notes: list[dict[str, float]] = page.evaluate("kind => noted[kind]", kind)
    return notes
