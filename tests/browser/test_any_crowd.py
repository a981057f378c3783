"""A family, one phone between several, and a newcomer, each at phone size."""

import os
import re

from msgspec.structs import replace
from playwright.sync_api import expect

from slaphappy.client import commands as c
from tests.browser import crap_or_slap as cos
from tests.browser.crowd import LONGEST_NAMES, Crowd
from tests.browser.layout import layout_faults
from tests.browser.party import BRISK, CRAP, SLAP, Party, axe_violations, button, code_of, start
from tests.browser.slap_dem_cheeks import PATIENT, aim_at, dealt, flip, note, playing
from tests.server.running import running_server

SMALL = (375, 553)
RUDE = re.compile(r"\b(ass|butt)\b", re.IGNORECASE)

# What the hint says when the pile first reads each way, which is before that frame is painted.
WATCH_HINTS = """() => {
  const pile = document.querySelector(".slap-pile");
  window.hints = [];
  new MutationObserver(() => hints.push(document.querySelector(".slap-note").innerText))
    .observe(pile, { attributeFilter: ["aria-label"] });
}"""


def check(name, page):
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png")
    assert layout_faults(page) + axe_violations(page) == []


def test_a_family_room_is_tame_and_its_host_approves_what_guests_write(throw_party):
    party = throw_party(timing=PATIENT, deal=dealt("paddle P", "B C", "C M", "M P"))
    host = party.host(CRAP, size=SMALL)
    with Crowd(party.server, code_of(host), ["Bo", "Cy", "Di"]) as crowd:
        for text in ("Hide in the bath.", "Something rude."):
            crowd.send(0, c.AddCard("reaction", text))
        for control in (host.get_by_role("switch", name="Family"), button(host, "Options")):
            expect(control).to_be_in_viewport(ratio=1)
        check("lobby", host)
        host.get_by_role("switch", name="Family").click()
        expect(button(host, "Check 2 cards")).to_be_in_viewport(ratio=1)
        check("lobby-family", host)
        button(host, "Check 2 cards").click()
        button(host, "Approve: Hide in the bath.").click()
        check("approving", host)
        button(host, "Remove: Something rude.").click()
        expect(host.locator(".written li")).to_have_text([re.compile("Hide in the bath.*Approved")])
        button(host, "Done").click()

        button(host, "Slap Dem Cheeks").click()
        button(host, "Options").click()
        expect(host.get_by_role("dialog")).to_contain_text("Best smile goes first")
        button(host, "Done").click()
        start(host)
        flip(host, "Paddle")
        host.get_by_role("button", name="Gimme Dat Card").click()
        aim_at(host, "Bo")
        expect(host.locator(".ticker")).to_contain_text("“Gimme Dat Card!” Ann takes a card from Bo")
        host.locator(".rule-link").click()
        expect(host.locator(".book")).to_contain_text("Gimme Dat Card")
        expect(host.locator(".reading")).to_contain_text("Play goes on")
        assert axe_violations(host) == []
        host.get_by_role("tab", name="Chat").click()
        for question, answer in (
            ("what do I say with the paddle?", "Dat Card"),
            ("who goes first?", "smile"),
        ):
            host.get_by_role("dialog").locator("input").first.fill(question)
            host.keyboard.press("Enter")
            expect(host.locator(".rb-reply").first).to_contain_text(answer)
        assert not RUDE.search(host.locator("body").text_content())


def take_phone(page, name):
    expect(page.locator(".cos-pass h2")).to_have_text(f"Pass to {name}")
    expect(page.locator(".cos-hand, .cos-card")).to_have_count(0)
    button(page, f"I'm {name}").click()


def test_one_phone_goes_round_beside_another_and_keeps_its_secrets_over_a_restart(browser, tmp_path):
    with running_server(tmp_path, timing=BRISK) as server:
        party = Party(browser, server)
        phone = party.host(CRAP, size=SMALL)
        phone.get_by_role("switch", name="Family").click()
        button(phone, "Pass this phone round").click()
        for name in ("Bo", "Cy"):
            phone.get_by_role("dialog").get_by_role("textbox").fill(name)
            phone.keyboard.press("Enter")
            expect(phone.locator(".lobby").get_by_text(name, exact=True)).to_be_attached()
        button(phone, "Done").click()
        di = party.join(code_of(phone), "Di")
        start(phone, first="Ann")
        take_phone(phone, "Ann")
        cos.play_card(phone)
        check("pass", phone)
        take_phone(phone, "Bo")
        bos = cos.play_card(phone)
        take_phone(phone, "Cy")
        assert bos not in phone.content()
        phone.reload()
        expect(phone.locator(".cos-pass")).to_be_visible()
    with running_server(tmp_path, timing=BRISK, port=server.port):
        phone.reload()
        take_phone(phone, "Cy")
        cys = cos.play_card(phone)
        expect(phone.locator(".cos-prompt")).to_contain_text("Waiting for Di")
        assert bos not in phone.content()
        assert cys not in phone.content()
        cos.play_card(di)
        take_phone(phone, "Ann")
        cos.turn_over(phone, 3)
        expect(phone.get_by_text("Yours")).to_have_count(0)
        cos.pick(phone, cys)
        expect(di.locator(".cos-points")).to_have_text(["0", "0", "1", "0"])
        cos.skip_moments(phone)
        take_phone(phone, "Bo")
        party.allow_error("WebSocket|ERR_|503")
        party.close()
    assert party.unexpected_errors() == []


def test_the_hint_lands_with_its_card_and_gives_no_match_away(throw_party):
    ann, bo = playing(throw_party, "P plus2 Y bouncer B", "P cheek_peek C M", size=SMALL)
    ann.evaluate(WATCH_HINTS)
    flip(ann, "Peach")
    flip(bo, "Peach, Peach")
    flip(ann, "Plus 2")
    expect(ann.locator(".slap-lesson")).to_contain_text("+2: the next player has 2 flips")
    check("plus", ann)
    expect(bo.locator(".slap-prompt")).to_contain_text("2 flips to find a + or special")
    flip(bo, "Cheek Peek")
    expect(bo.locator(".slap-challenge")).to_have_count(0)
    flip(ann, "Yoga Pants")
    flip(bo, "Cherry")
    flip(ann, "Bouncer")
    flip(bo, "Melon")
    expect(note(ann)).to_contain_text("Hands off")
    check("bouncer", ann)
    watch, hands_off = "Double or sandwich? Slap here!", "Hands off: the Bouncer is watching"
    assert ann.evaluate("hints") == [
        *(watch, watch, "Plus 2: nothing to slap", "Cheek Peek: nothing to slap"),
        *("Yoga Pants! Slap now!", watch, hands_off, hands_off),
    ]


def test_a_lone_player_is_waited_for_while_reading_and_sees_the_news_on_autopilot(throw_party):
    timing = replace(PATIENT, patience=0.2)
    ann = throw_party(timing=timing, deal=dealt("P B " * 20, "C M " * 20)).host(SLAP, size=SMALL)
    ann.get_by_role("button", name="Add a bot").click()
    expect(ann.locator(".seats .name")).to_have_count(2)
    start(ann)
    screen = ann.locator("slap-screen")
    expect(ann.locator(".notice")).to_contain_text("Autopilot is playing for you")
    button(ann, "Rulebook").click()
    expect(ann.locator(".reading")).to_have_text("The game waits while you read.")
    flips = screen.evaluate("screen => screen.session.state.play.view.flips")
    check("reading-alone", ann)
    ann.wait_for_timeout(1500)
    assert screen.evaluate("screen => screen.session.state.play.view.flips") == flips
    ann.reload()
    ann.wait_for_function(
        "flips => document.querySelector('slap-screen')?.session.state.play.view.flips > flips",
        arg=flips,
        polling=100,
    )
    button(ann, "Menu").click()
    expect(ann.locator(".reading")).to_have_text("The game waits while you read.")
    button(ann, "Last pile").click()
    ann.get_by_role("dialog", name="Make this pile the last?").get_by_text("Last pile").click()
    expect(ann.locator(".notice")).to_contain_text("Last pile! Most cards wins")
    expect(ann.locator(".stage.covered")).to_have_count(0)
    check("autopilot", ann)


def test_the_led_card_the_prompt_and_the_timer_stay_in_view_while_cards_scroll(party):
    ann = party.host(CRAP, size=SMALL)
    button(ann, "How to play").click()
    expect(ann.locator(".how-to")).to_contain_text("A mock hand joins")
    check("how-to", ann)
    button(ann, "Got it!").click()
    with Crowd(party.server, code_of(ann), LONGEST_NAMES[:9]) as crowd:
        button(ann, "Options").click()
        ann.get_by_label("Turn timer").select_option("120")
        button(ann, "Done").click()
        start(ann, first=LONGEST_NAMES[0])

        def scroll_to_the_last(name, cards):
            ann.locator(cards).last.scroll_into_view_if_needed()
            for part in (".cos-stage .cos-led", ".cos-prompt h2", ".cos-goal .countdown"):
                expect(ann.locator(part)).to_be_in_viewport(ratio=1)
            assert ann.locator(".cos .scroller").evaluate("box => box.scrollTop") > 0
            check(name, ann)

        crowd.move("lead")
        expect(ann.locator(".cos-hand button")).to_have_count(5)
        scroll_to_the_last("hand", ".cos-hand > li")
        cos.play_card(ann, 4)
        crowd.move("answer")
        for _ in range(9):
            crowd.move("turn_over")
        expect(ann.locator(".turned")).to_have_count(9)
        scroll_to_the_last("answers", ".turned")
