"""Laughs, the line, glory, talk and history, as guests meet them."""

import json
import re

from playwright.sync_api import expect

from slaphappy.client import commands as c
from tests.browser.crap_or_slap import pick, play_card, set_options, turn_over
from tests.browser.crowd import Crowd
from tests.browser.party import BRISK, CRAP, SLAP, Party, button, code_of, start
from tests.browser.slap_dem_cheeks import PATIENT, dealt, expect_counts, expect_pile, flip, slap
from tests.server.running import running_server


def end_game(host):
    button(host, "Menu").click()
    button(host, "End game").click()
    host.get_by_role("dialog").last.get_by_role("button", name="End game").click()
    expect(host.locator(".results")).to_be_visible()


def test_laughs_fill_the_tvs_meter_outlive_a_restart_and_make_the_best_moments(browser, tmp_path):
    with running_server(tmp_path, timing=BRISK) as server:
        party = Party(browser, server)
        ann, bo, cy = party.table(CRAP, ["Ann", "Bo", "Cy"])
        tv = party.tv(code_of(ann))
        start(ann, first="Ann")
        wes = party.join(code_of(ann), "Wes")
        play_card(ann)
        funny, winner = play_card(bo), play_card(cy)
        turn_over(ann, 2)
        ann.locator(".turned", has_text=funny).locator(".laugh-button").tap()
        for page in (cy, wes, wes):
            page.locator(".turned").get_by_text(funny).tap()
        meter = tv.locator(".turned", has_text=funny).locator(".laugh-meter")
        expect(meter).to_have_attribute("aria-label", "3 laughs")
    with running_server(tmp_path, timing=BRISK, port=server.port):
        for page in (ann, bo, cy, wes):
            expect(page.locator(".notice", has_text="Reconnecting")).to_have_count(0)
        bo.locator(".turned").get_by_text(funny).tap()
        expect(meter).to_have_attribute("aria-label", "4 laughs")
        pick(ann, winner)
        expect(tv.locator(".cos-who").first).to_have_text("Point for Cy!")
        end_game(ann)
        expect(wes.locator(".jokes .joke-reaction")).to_have_text([funny, winner])
        expect(wes.locator(".jokes .joke-credit")).to_have_text(["4 laughs", "Won the turn for Cy"])
        party.close()
    party.allow_error("WebSocket|ERR_CONNECTION")
    assert party.unexpected_errors() == []


def test_an_eleventh_guest_sees_their_place_and_plays_the_rematch(party):
    ann = party.host(CRAP)
    with Crowd(party.server, code_of(ann), [f"Guest {number}" for number in range(2, 12)]):
        zed = party.join(code_of(ann), "Zed")
        expect(zed.locator(".notice")).to_have_text("You watch the next game. You're number 2 in line.")
        expect(ann.locator(".audience")).to_have_text("In line: Guest 11 and Zed")
        start(ann, first="Ann")
        expect(zed.locator(".notice")).to_contain_text("number 2 in line, and play the next game")
        end_game(ann)
        expect(zed.locator(".notice")).to_have_text("You have a seat in the next game!")
        button(ann, "Rematch!").click()
        expect(zed.locator(".cos-hand .cos-card")).to_have_count(5)


def test_a_watcher_is_the_fastest_hand_and_a_player_still_takes_the_pile(throw_party):
    party = throw_party(timing=PATIENT, deal=dealt("P M C", "P B C"))
    ann, bo = party.table(SLAP, ["Ann", "Bo"])
    tv = party.tv(code_of(ann))
    start(ann)
    wes = party.join(code_of(ann), "Wes")
    pad = wes.locator(".glory-pad")
    expect(pad).to_have_text("Slap for glory!")
    expect(ann.locator(".glory-pad")).to_have_count(0)
    flip(ann, "Peach")
    flip(bo, "Peach, Peach")
    expect_pile(wes, "Peach, Peach")
    wes.locator(".slap-felt").tap()
    wes.wait_for_timeout(600)
    expect(tv.locator(".fastest-hand")).to_have_count(0)
    slap(bo)
    expect(pad).to_contain_text("the fastest in the room!")
    expect(tv.locator(".fastest-hand .name")).to_have_text("Wes")
    expect_counts(tv, 2, 4)

    flip(bo, "Banana")
    expect_pile(wes, "Banana")
    wes.keyboard.press("Space")
    expect(pad).to_contain_text("You sit out the next 3 cards")
    end_game(ann)
    expect(bo.locator(".results")).to_contain_text(re.compile(r"Best slap [\d,]+ ms, usually [\d,]+ ms"))
    expect(ann.locator(".results")).not_to_contain_text("Best slap")


def test_talk_stays_text_and_clear_of_the_pile_until_the_host_mutes_it(throw_party):
    party = throw_party(timing=PATIENT, deal=dealt("P M C", "B B C"))
    ann, bo = party.table(SLAP, ["Ann", "Bo"])
    start(ann)
    flip(ann, "Peach")
    stage = ann.locator(".stage").bounding_box()
    button(bo, "Table talk").click()
    button(bo, "Write a message").click()
    bo.keyboard.type("<b>f f</b> go on\n")
    bubble = ann.locator(".talk-bubble")
    expect(bubble).to_have_text("Bo <b>f f</b> go on")
    assert bubble.bounding_box()["y"] + bubble.bounding_box()["height"] <= stage["y"]
    assert ann.locator(".stage").bounding_box() == stage
    expect_counts(ann, 2, 3)

    button(bo, "Groan").click()
    ann.locator(".talk-bubble", has=ann.get_by_role("img", name="Groan")).click()
    ann.get_by_role("dialog").get_by_role("button", name="Mute").first.click()
    expect(ann.locator(".talk-lines li")).to_have_count(0)
    expect(bo.locator(".talk-tray, .talk-button")).to_have_count(0)
    ann.get_by_role("switch", name="Table talk").click()
    expect(ann.locator(".talk-button")).to_have_count(0)


def test_a_family_room_has_reactions_and_no_typing(party):
    ann = party.host(CRAP)
    with Crowd(party.server, code_of(ann), ["Bo"]):
        button(ann, "Table talk").click()
        button(ann, "Write a message").click()
        room = party.server.call(party.server.context.rooms.get(code_of(ann)))
        party.server.call(room.request(1, c.Configure(family=True)))
        expect(ann.locator(".talk-tray button")).to_have_count(6)
        expect(ann.locator(".talk-tray input")).to_have_count(0)


def test_home_lists_every_table_and_a_history_is_saved_from_and_deleted(party):
    party.allow_error("404")
    ann, bo = party.table(CRAP, ["Ann", "Bo"])
    code = code_of(ann)
    with Crowd(party.server, code, ["Cy"]) as crowd:
        set_options(ann, target=2)
        start(ann, first="Ann")
        led = play_card(ann)
        best = play_card(bo)
        crowd.move("answer")
        turn_over(ann, 2)
        crowd.send(0, c.Laugh(crowd.clients[0].play.laughing, 0))
        pick(ann, best)
        end_game(ann)
    ann.goto("/")
    ann.locator(f".poster[data-game={SLAP}]").click()
    button(ann, "Let's go!").click()
    expect(ann.locator(".lobby")).to_be_visible()
    second = code_of(ann)
    ann.goto("/")
    expect(ann.locator(".home-table b")).to_have_text([f"Room {second}", f"Room {code}"])

    ann.get_by_role("link", name=f"History of room {code}").click()
    expect(ann.locator(".history-rows .name")).to_have_text(["Ann", "Bo", "Cy"])
    with ann.expect_download() as record:
        button(ann, "Download the record of game 1").click()
    assert json.loads(record.value.path().read_bytes())["players"] == ["Ann", "Bo", "Cy"]
    with ann.expect_download() as picture:
        button(ann, "Save as a picture").click()
    assert picture.value.path().read_bytes().startswith(b"\x89PNG")
    button(ann, "Save as a deck").click()
    link = ann.get_by_role("link", name="Open the deck").get_attribute("href")
    deck = ann.evaluate("async (link) => (await fetch(`${link}/export.json`)).json()", link)
    assert (deck["cards"][0]["situation"], deck["cards"][0]["mild"]) == (led, False)
    assert best in [card["reaction"] for card in deck["cards"]]

    button(bo, "History").click()
    expect(bo.locator(".history")).to_contain_text("kept for 365 days")
    expect(button(bo, "Delete this table")).to_have_count(0)
    button(ann, "Delete this table").click()
    ann.get_by_role("dialog").get_by_role("button", name="Delete this table").click()
    expect(ann.locator(".home-table b")).to_have_text([f"Room {second}"])
    expect(bo.get_by_text("There is no room with that code.")).to_be_visible()
