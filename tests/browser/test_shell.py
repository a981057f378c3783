"""What every page has: its words, its weight and its build."""

import pytest
from playwright.sync_api import expect

from slaphappy.languages import languages
from slaphappy.server.http.pages import templates
from tests.browser.party import CRAP, code_of


def test_a_page_of_another_build_reloads_once_and_then_plays_on(party, monkeypatch):
    monkeypatch.setitem(templates.globals, "build", lambda: "older")
    ann = party.host(CRAP)
    ann.wait_for_function("() => performance.getEntriesByType('navigation')[0].type === 'reload'", polling=50)
    expect(ann.locator(".lobby")).to_be_visible()
    ann.evaluate("window.kept = true")
    party.join(code_of(ann), "Bo")
    expect(ann.locator(".seats")).to_contain_text("Bo")
    assert ann.evaluate("window.kept")


def test_a_program_is_shown_as_a_bot(party):
    ann = party.host(CRAP)
    body = {"name": "Hal", "bot": True}
    assert ann.request.post(f"{party.server.url}/api/rooms/{code_of(ann)}/join", data=body).ok
    hal = ann.locator(".seat", has_text="Hal")
    expect(hal.locator(".badge").first).to_have_text("Bot")
    expect(hal.locator("img[src$='bot.svg']")).to_be_visible()


@pytest.mark.parametrize("language", languages())
def test_the_first_visit_to_the_home_page_is_under_150_kb(party, language):
    page = party.device(locale=language)
    page.goto("/", wait_until="networkidle")
    expect(page.locator(".poster")).to_have_count(3)
    sent = page.evaluate(
        "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"
    )
    assert 30_000 < sent < 150_000
    fetched = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert [url.rsplit("/", 1)[1] for url in fetched if "/words/" in url] == [f"{language}.json"]
