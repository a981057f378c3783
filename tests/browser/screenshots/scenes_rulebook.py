"""The Rulebook and Chat tabs, on their own page and over a game."""

from playwright.sync_api import expect

from tests.browser.party import CRAP, SLAP, button, start


def rulebook(throw_party):
    party = throw_party()
    page = party.device()
    for game in (CRAP, SLAP):
        page.goto(f"/rules/{game}")
        expect(page.get_by_role("tablist")).to_be_visible()
        yield f"rules-{game}", page

    page.get_by_role("tab", name="What if").click()
    for card in ("Bouncer", "Peach", "Peach", "+2", "Peach"):
        button(page, card).click()
    expect(page.locator(".rb-steps [data-verdict]")).to_have_count(5)
    yield "rules-what-if", page
    page.get_by_role("tab", name="Chat").click()
    for asked, question in enumerate(("peach quince peach?", "bouncer, two peaches, two bananas. slap?"), 1):
        page.get_by_label("Ask about the rules").fill(question)
        button(page, "Ask").click()
        expect(page.locator(".rb-understood")).to_have_count(asked)
    yield "rules-position", page

    ann, _ = party.table(CRAP, ["Ann", "Bo"])
    start(ann, first="Ann")
    button(ann, "Rulebook").click()
    expect(ann.locator(".book")).to_be_visible()
    yield "rules-panel", ann
    ann.get_by_role("tab", name="Chat").click()
    for asked, question in enumerate(("Whose turn is it?", "What changes in round 2?"), 1):
        button(ann, question).click()
        expect(ann.locator(".rb-sources")).to_have_count(asked)
    yield "rules-chat", ann


TOURS = [rulebook]
