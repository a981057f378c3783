"""The Rulebook and Chat tabs: on their own page, on paper, and over a game."""

import re

import pytest
from playwright.sync_api import expect

from slaphappy.rulebook.book import book_for
from tests.browser.crap_or_slap import play_card
from tests.browser.party import CRAP, SLAP, axe_violations, button, start

SMALL = (320, 568)
TOO_WIDE = """() => [...document.querySelectorAll(".rb *")]
  .filter((part) => part.getBoundingClientRect().right > innerWidth)
  .map((part) => part.outerHTML.slice(0, 80))"""


def tab(page, name):
    return page.get_by_role("tab", name=name)


def ask(page, question):
    page.get_by_label("Ask about the rules").fill(question)
    button(page, "Ask").click()
    return page.locator(".rb-reply").first


def expect_at_the_top(page, anchor):
    """In view, and not hidden under the tabs."""
    expect(page.locator(f".book-sought#{anchor}")).to_be_in_viewport()
    bar, part = page.locator(".rb-bar").bounding_box(), page.locator(f".book #{anchor}").bounding_box()
    assert 0 <= part["y"] - bar["y"] - bar["height"] < 40


@pytest.mark.parametrize("game", [CRAP, SLAP])
def test_both_tabs_are_reached_from_the_home_page_and_fit_a_small_phone(party, game):
    page = party.device(SMALL)
    page.goto("/")
    page.locator(f"a[href='/rules/{game}']").click()
    expect(tab(page, "Rulebook")).to_have_attribute("aria-selected", "true")
    expect(page.locator(".book-number")).to_have_text(list(book_for(game).rules))
    page.wait_for_load_state()
    assert page.evaluate("[...document.images].every((image) => image.naturalWidth > 0)")
    assert axe_violations(page) == []
    assert page.evaluate(TOO_WIDE) == []

    tab(page, "Chat").click()
    page.locator(".rb-chip").first.click()
    expect(page.locator(".rb-sources a")).to_be_visible()
    assert axe_violations(page) == []


def test_nothing_sticks_out_with_text_twice_the_size(party):
    page = party.device(SMALL)
    for game in (CRAP, SLAP):
        page.goto(f"/rules/{game}")
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert page.evaluate(TOO_WIDE) == []
        tab(page, "Chat").click()
        expect(ask(page, "who goes first " + "o" * 200)).not_to_contain_text("Looking")
        assert page.evaluate(TOO_WIDE) == []


def test_a_rule_has_an_address_and_the_contents_lead_to_sections(party):
    page = party.device()
    page.goto(f"/rules/{SLAP}#S11")
    expect_at_the_top(page, "S11")
    button(page, "Contents").click()
    page.get_by_role("link", name="Challenges").click()
    expect_at_the_top(page, "challenges")


def test_an_answer_leads_to_its_rule_and_back_again(party):
    page = party.device()
    page.goto(f"/rules/{CRAP}")
    tab(page, "Chat").click()
    reply = ask(page, "what do we play to with nine?")
    expect(reply).to_contain_text("With 9 players you play to 4.")
    reply.get_by_role("link", name="C10").click()
    expect_at_the_top(page, "C10")
    page.go_back()
    expect(reply).to_be_visible()


def test_a_position_is_shown_as_understood_and_can_be_followed_up(party):
    page = party.device(SMALL)
    page.goto(f"/rules/{SLAP}#chat")
    reply = ask(page, "a melon between two cherries, slap?")
    expect(reply).to_contain_text("Yes.")
    assert [card.get_attribute("alt") for card in reply.locator("img").all()] == ["Cherry", "Melon", "Cherry"]
    expect(ask(page, "what if a bouncer came first?")).to_contain_text("No. A waiting Bouncer")
    assert axe_violations(page) == []


def test_likely_questions_are_offered_while_typing_and_when_the_chat_is_unsure(party):
    page = party.device(SMALL)
    page.goto(f"/rules/{SLAP}#chat")
    page.get_by_label("Ask about the rules").fill("how long does the boun")
    button(page, "How long does a Bouncer last?").click()
    expect(page.locator(".rb-answer")).to_contain_text("waits for the next good chance")
    ask(page, "peach quince peach, slap?").get_by_role("button").first.click()
    expect(page.locator(".rb-answer").first).to_contain_text("Peach on Peach is a double")


def test_tapped_cards_get_a_ruling_each(party):
    page = party.device(SMALL)
    page.goto(f"/rules/{SLAP}")
    tab(page, "What if").click()
    for card in ("Peach", "Banana", "Peach"):
        button(page, card).click()
    steps = page.locator(".rb-steps .rb-answer")
    expect(steps).to_contain_text(["Slap! That's a sandwich", "No slap.", "No slap."])
    assert axe_violations(page) == []
    assert page.evaluate(TOO_WIDE) == []
    button(page, "Undo").click()
    expect(steps).to_have_count(2)


def test_the_tabs_and_the_chat_work_by_keyboard(party):
    page = party.device(touch=False)
    page.goto(f"/rules/{SLAP}")
    tab(page, "Rulebook").focus()
    for key in ("ArrowRight", "Tab", "Tab"):
        page.keyboard.press(key)
    page.keyboard.type("can I wedgie myself\n")
    expect(page.locator(".rb-answer")).to_contain_text("never to themselves")


def test_a_bad_question_gets_a_message_and_markup_stays_text(party):
    page = party.device()
    page.goto(f"/rules/{SLAP}#chat")
    ask(page, "  ")
    expect(page.locator(".rb-chat .problem")).to_have_text("Type a question first.")
    ask(page, "slap " * 5000)
    expect(page.locator(".rb-chat .problem")).to_contain_text("too long")
    expect(ask(page, "<img src=x> is it <b>raining</b>")).to_contain_text("don't cover")
    expect(page.locator(".rb-question")).to_have_text("<img src=x> is it <b>raining</b>")
    expect(page.locator(".rb-reply a")).to_have_count(0)


def test_a_question_asked_with_no_signal_is_kept_to_ask_again(party):
    party.allow_error("ERR_INTERNET_DISCONNECTED")
    page = party.device()
    page.goto(f"/rules/{SLAP}#chat")
    page.context.set_offline(True)
    expect(ask(page, "who goes first")).to_contain_text("Check the Wi-Fi")
    page.context.set_offline(False)
    button(page, "Ask").click()
    expect(page.locator(".rb-answer").first).to_contain_text("Best butt")


def test_the_book_prints_whole_on_a_few_pages_even_from_the_chat(party):
    page = party.device()
    page.goto(f"/rules/{SLAP}#chat")
    page.emulate_media(media="print")
    expect(page.locator("#S22")).to_be_visible()
    for screen_only in (".rb-bar", ".rb-chat", ".masthead", ".rb-print"):
        expect(page.locator(screen_only)).to_be_hidden()
    assert 2 <= len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) <= 6


def test_the_book_reads_without_scripts(party):
    page = party.device(java_script_enabled=False)
    page.goto(f"/rules/{CRAP}#C12")
    expect(page.get_by_role("heading", name="C12 The mock hand")).to_be_in_viewport()


def test_the_panel_knows_the_table_and_the_game_goes_on_beneath_it(party):
    ann, bo, _ = party.table(CRAP, ["Ann", "Bo", "<i>Cy</i>"], size=SMALL)
    start(ann, first="Ann")
    address = bo.url
    button(bo, "Rulebook").click()
    expect(bo.locator(".book")).to_be_visible()
    assert axe_violations(bo) == []
    tab(bo, "Chat").click()
    play_card(ann)
    reply = ask(bo, "who are we waiting for")
    expect(reply).to_contain_text("We're waiting for you and <i>Cy</i>.")
    assert axe_violations(bo) == []
    reply.get_by_role("link", name="C7").click()
    expect_at_the_top(bo, "C7")
    bo.keyboard.press("Escape")
    assert bo.url == address

    bo.locator(".rule-link").click()
    expect_at_the_top(bo, "C3")
    tab(bo, "Chat").click()
    expect(reply).to_contain_text("We're waiting for")
    button(bo, "Close").click()
    play_card(bo)


def test_a_panel_that_could_not_be_fetched_can_be_tried_again(party):
    party.allow_error("ERR_FAILED")
    page = party.host(CRAP)
    page.route("**/book*", lambda route: route.abort(), times=1)
    button(page, "Rulebook").click()
    expect(page.get_by_role("dialog")).to_contain_text("Check the Wi-Fi")
    button(page, "Try again").click()
    expect(page.locator(".book")).to_be_visible()
