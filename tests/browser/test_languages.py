"""One table, and a language on each phone. With SCREENSHOTS=1, pictures are left in build/screenshots."""

import json
import os

import pytest
from playwright.sync_api import expect

from slaphappy.engine.words import catalogue
from slaphappy.games import GAMES
from slaphappy.languages import files
from slaphappy.languages.cards import say, shipped
from tests.browser import crap_or_slap as crap
from tests.browser.layout import layout_faults
from tests.browser.party import CRAP, SLAP, button, code_of, start
from tests.browser.slap_dem_cheeks import PATIENT, dealt, flip_button, pressable_flip, slap

GUESTS = {"es": "Íñigo", "ja": "さくら", "ar": "ليلى"}
BOX = GAMES[CRAP].packs[CRAP]


def word(tag, key, game=""):
    return catalogue(tag, *files(tag, game)).say(key)


def named(page, key):
    return button(page, word(language_of(page), key))


def language_of(page):
    return page.locator("html").get_attribute("lang")


def look_at(pages, scene):
    for seat, page in enumerate(pages):
        page.evaluate("Promise.all([...document.images].map((image) => image.decode().catch(() => {})))")
        if os.environ.get("SCREENSHOTS"):
            page.screenshot(path=f"build/screenshots/languages-{scene}.{seat}.png")
        assert layout_faults(page) == [], f"{scene} in {language_of(page)}"


def switch(page, tag):
    named(page, "menu").click()
    page.locator(".language-picker select").select_option(tag)
    expect(page.get_by_role("dialog", name=word(tag, "menu"))).to_be_visible()
    page.keyboard.press("Escape")


def seated(party, game):
    pages = [party.host(game, size=(360, 640))]
    for tag, name in GUESTS.items():
        pages.append(page := party.device((360, 640), locale=tag))
        page.goto(f"r/{code_of(pages[0])}")
        page.get_by_label(word(tag, "your_name")).fill(name)
        page.keyboard.press("Enter")
        expect(page.locator(".lobby")).to_be_visible()
    assert list(map(language_of, pages)) == ["en", *GUESTS]
    return pages


def expect_led(page, english):
    expect(page.locator(".cos-led .cos-words")).to_have_text(say(english, shipped(language_of(page))))


def turn_over_and_pick(judge, answers):
    for turned in range(1, answers + 1):
        judge.locator("button.cos-back").first.click()
        expect(judge.locator(".turned")).to_have_count(turned)
    yield
    crap.play_card(judge)


def finish(pages, scene):
    for page in pages:
        expect(page.locator(".results")).to_be_visible()
    look_at(pages, scene)
    for page in pages[2:]:
        with page.expect_download() as picture:
            named(page, "save_picture").click()
        assert picture.value.path().read_bytes().startswith(b"\x89PNG")
        if os.environ.get("SCREENSHOTS"):
            picture.value.save_as(f"build/screenshots/languages-{scene}-picture.{language_of(page)}.png")


@pytest.mark.timeout(300)
def test_four_languages_play_crap_or_slap_to_the_end_and_one_switches(throw_party):
    pages = ann, spanish, *_ = seated(throw_party(timing=PATIENT), CRAP)
    crap.set_options(ann, target=2)
    look_at(pages, "lobby")
    start(ann, first="Ann")
    led = crap.play_card(ann)
    for page in pages[1:]:
        expect_led(page, led)
        assert page.locator(".cos-led .cos-words").inner_text() != led
    look_at(pages, "crap-answering")

    switch(spanish, "de")
    expect_led(spanish, led)
    expect(crap.cards(spanish)).to_have_count(5)
    for page in pages[1:]:
        crap.play_card(page)
    for _ in turn_over_and_pick(ann, 3):
        look_at(pages, "crap-judging")
    while not ann.locator(".results").count():
        crap.skip_moments(*pages)
        for page in pages:
            if crap.cards(page).count():
                crap.play_card(page)
            elif page.locator("button.cos-back").count():
                list(turn_over_and_pick(page, 3))
        ann.wait_for_timeout(30)
    finish(pages, "crap-results")
    spanish.reload()
    expect(named(spanish, "save_picture")).to_be_visible()
    assert language_of(spanish) == "de"


@pytest.mark.timeout(300)
def test_four_languages_play_slap_dem_cheeks_to_the_end_and_one_switches(throw_party):
    party = throw_party(timing=PATIENT, deal=dealt("B P", "C M", "M B", "M C"))
    pages = ann, spanish, japanese, arabic = seated(party, SLAP)
    start(ann)

    def flips(page, card):
        pressable_flip(page).tap()
        for other in pages:
            name = word(language_of(other), f"card_{card}", SLAP)
            other.wait_for_function(
                "(name) => document.querySelector('.slap-pile').ariaLabel.includes(name)",
                arg=name,
                polling=50,
            )

    flips(ann, "banana")
    flips(spanish, "cherry")
    flips(japanese, "melon")
    look_at(pages, "slap-pile")
    switch(spanish, "de")
    pressable_flip(arabic).tap()
    expect(arabic.locator(".slap-seat .slap-count")).to_have_text(["1"] * 4)
    slap(arabic)
    for page in pages:
        expect(page.locator(".slap-finish")).to_be_visible()
    look_at(pages, "slap-finish")
    named(ann, "menu").click()
    button(ann, "Last pile").click()
    ann.get_by_role("dialog", name="Make this pile the last?").get_by_text("Last pile").click()
    # Her pile is the largest, and the others run out.
    while not ann.locator(".results").count():
        for page in pages:
            if flip_button(page).count():
                flip_button(page).evaluate_all("(buttons) => buttons[0]?.click()")
        ann.wait_for_timeout(100)
    finish(pages, "slap-results")
    expect(spanish.locator(".results h2").first).to_contain_text(GUESTS["ar"])


def test_the_rulebook_and_its_chat_follow_a_switch(party):
    ann = party.host(SLAP)
    for tag in ("es", "ar", "ja"):
        switch(ann, tag)
        named(ann, "rulebook").click()
        expect(ann.locator(".book")).to_have_attribute("lang", tag)
        look_at([ann], f"book-{tag}")
        ann.get_by_role("tab", name=word(tag, "chat")).click()
        with ann.expect_response("**/ask") as asked:
            button(ann, json.loads(ann.locator(".book").get_attribute("data-suggestions"))[0]).click()
        assert asked.value.request.post_data_json["language"] == tag
        assert not asked.value.json()["answer"].isascii()
        expect(ann.locator(".rb-sources")).to_have_count(1)
        look_at([ann], f"chat-{tag}")
        ann.keyboard.press("Escape")


def test_the_editor_keeps_a_decks_translations(party):
    deck = {"situations": ["A goose.", "A duck."], "reactions": ["Run."]}
    deck["translations"] = {"es": {"A goose.": "Un ganso.", "A duck.": "Un pato."}}
    page = party.device(locale="es")
    saved = page.request.post(f"{party.server.url}/api/decks", data=deck).json()
    page.goto(f"decks/{saved['id']}#owner={saved['token']}")
    expect(page.locator(".deck-text")).to_have_text(["Un ganso.", "Un pato."])
    named(page, "edit").click()
    texts = page.locator(".dialog .deck-texts textarea")
    texts.nth(texts.evaluate_all("(all) => all.findIndex((one) => one.value === 'A duck.')")).fill("A swan.")
    named(page, "decks_save").click()
    expect(page.locator("main .deck-text")).to_have_text(["Un ganso.", "A swan."])


def test_a_card_is_spoken_in_its_own_language(party):
    ann = party.host(CRAP)
    tv = party.tv(code_of(ann), locale="ja")
    heard = tv.evaluate("""async () => {
      const speech = await import("/static/kit/speech.js");
      const heard = [];
      speechSynthesis.speak = ({ lang, text }) => heard.push([lang, text.includes("_")]);
      speech.setSpeaking(true);
      speech.noteEnglish(["Ask ____ first."]);
      for (const text of ["Ask ____ first.", "まず____に聞く。"]) speech.speak(text);
      return heard.slice(1);
    }""")
    assert heard == [["en", False], ["ja", False]]


def test_a_card_that_opens_with_a_name_in_another_script_keeps_its_own_direction(party):
    page = party.device()
    cards = ["Ann يأكل كل الكعك.", "ليلى eats all the cake.", "أهرب.", "Run."]
    saved = page.request.post(f"{party.server.url}/api/decks", data={"situations": cards}).json()
    page.goto(f"decks/{saved['id']}")
    for text, direction in zip(cards, ["rtl", "ltr", "rtl", "ltr"], strict=True):
        expect(page.get_by_text(text)).to_have_css("direction", direction)
