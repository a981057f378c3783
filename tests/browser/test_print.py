import json
import shutil
import subprocess
import urllib.request
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.party import CRAP, SLAP, axe_violations

PIXELS_A_MM = 96 / 25.4


def printed(page):
    """The text of each page of its PDF, and the size of the paper in points."""
    if not shutil.which("pdftotext"):
        pytest.skip("needs pdftotext: install poppler-utils")
    pdf = page.pdf(prefer_css_page_size=True)
    text, about = (
        subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode()
        for command in (["pdftotext", "-", "-"], ["pdfinfo", "-"])
    )
    width, _, height = about.partition("Page size:")[2].split()[:3]
    return text.split("\f")[:-1], (round(float(width)), round(float(height)))


@pytest.mark.parametrize(("paper", "points"), [("A4", (595, 842)), ("Letter", (612, 792))])
def test_our_deck_prints_nine_poker_size_cards_a_page_and_then_the_rules(party, paper, points):
    page = party.device()
    page.goto(f"/print/{CRAP}")
    with page.expect_navigation():
        page.get_by_label("Paper").select_option(label=paper)
    pages, size = printed(page)
    assert size == points
    assert [text.replace(" ", "").count("SITUATION") for text in pages[:28]] == [9] * 27 + [7]
    assert "C13" in "".join(pages[28:])
    assert all(text.strip() for text in pages)
    page.emulate_media(media="print")
    card = page.locator(".print-card").first.bounding_box()
    assert [card["width"] / PIXELS_A_MM, card["height"] / PIXELS_A_MM] == pytest.approx(
        [63.5, 88.9], abs=0.05
    )


def test_the_slap_deck_prints_with_its_backs_behind_it(party):
    page = party.device((320, 568))
    page.goto(f"/print/{SLAP}?backs=on")
    expect(page.get_by_label("Card backs")).to_be_checked()
    assert axe_violations(page) == []
    names = Counter(page.locator(".print-name").all_text_contents())
    assert (names.total(), names["Peach"], names["Yoga Pants"], names["+3"]) == (48, 8, 2, 2)
    pages, _ = printed(page)
    assert [bool(text.strip()) for text in pages[:12]] == [True, False] * 6
    assert "S22" in "".join(pages[12:])


def test_any_text_fits_its_half_of_a_card(party):
    words = "Whereupon everybody misunderstands my grandmother somehow. "
    fillers = (words, words[10:].upper(), "Гусь украл ключи. ", "鹅", "W", "🦆")
    texts = [(filler * 300)[:length] for filler in fillers for length in range(5, 301, 5)]
    for some in (texts[:180], texts[180:]):
        body = json.dumps({"situations": some, "reactions": some}).encode()
        with urllib.request.urlopen(f"{party.server.url}/api/decks", body) as response:
            deck = json.load(response)
        page = party.device()
        page.goto(f"/print/{deck['id']}")
        page.emulate_media(media="print")
        expect(page.locator(".print-card")).to_have_count(180)
        spilling = (
            "all => all.filter(p => p.offsetHeight > p.parentNode.offsetHeight).map(p => p.textContent)"
        )
        assert page.locator(".print-half p").evaluate_all(spilling) == []
