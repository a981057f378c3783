import json

from playwright.sync_api import expect

from tests.browser.crap_or_slap import (
    play_out,
)
from tests.browser.party import CRAP, button, start


def downloaded(page, label):
    with page.expect_download() as download:
        button(page, label).click()
    return download.value.path().read_bytes()


def test_two_phones_play_a_whole_game_against_the_mock_hand(party):
    ann, bo = party.table(CRAP, ["Ann", "Bo"])
    assert not ann.evaluate("isSecureContext")
    start(ann)
    expect(bo.locator(".cos-chip")).to_contain_text(["Ann", "Bo", "Mock hand"])
    play_out([ann, bo])

    record = json.loads(downloaded(bo, "Download the record"))
    assert record["game"] == CRAP
    for page in (ann, bo):
        expect(page.locator(".ranking li").first).to_contain_text("8 points")
        expect(page.locator(".pairs li")).to_have_count(
            sum(move["move"] == "pick" for move in record["moves"])
        )
