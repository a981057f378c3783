from playwright.sync_api import expect

from tests.browser.crap_or_slap import cards, play_card, skip_moments, turn_over
from tests.browser.party import CRAP, button, code_of, start

FOCUSED = """() => {
  const control = document.activeElement.closest("button, a, select");
  return control ? (control.getAttribute("aria-label") ?? control.innerText) : "";
}"""
RECORD_SPEECH = "window.spoken = []; speechSynthesis.speak = (words) => spoken.push(words.text);"


def tab_to(page, label):
    for _ in range(40):
        page.keyboard.press("Tab")
        if label in page.evaluate(FOCUSED):
            return
    raise AssertionError(f"Tab never reached {label!r}")


def press(page, label):
    expect(page.get_by_role("button", name=label).first).to_be_enabled()
    tab_to(page, label)
    page.keyboard.press("Enter")


def test_a_whole_game_is_hosted_and_played_with_the_keyboard_alone(party):
    page = party.device((1280, 720), touch=False)
    page.goto("/")
    press(page, "Awkward moments")
    page.keyboard.type("Ann\n")
    for seats in (2, 3):
        press(page, "Add a bot")
        expect(page.locator(".seats .name")).to_have_count(seats)
    press(page, "Options")
    tab_to(page, "The usual for this table")
    page.keyboard.press("ArrowDown")
    expect(page.locator(".facts")).to_contain_text("First to 2")
    page.keyboard.press("Escape")
    assert page.evaluate(FOCUSED) == "Options"
    press(page, "Start!")

    while not page.locator(".results").count():
        skip_moments(page)
        if cards(page).count():
            page.keyboard.press("2")
        if page.locator(".cos-go:enabled").count():
            page.keyboard.press("Enter")
        page.wait_for_timeout(50)
    press(page, "Rematch!")
    expect(page.locator(".cos-points").first).to_have_text("0")


def test_tab_stays_inside_a_dialog(party):
    page = party.host(CRAP, touch=False)
    button(page, "How to play").click()
    stops = []
    for key in ("Tab", "Tab", "Tab", "Shift+Tab"):
        page.keyboard.press(key)
        stops.append(page.evaluate(FOCUSED))
    assert stops == ["Close", "Got it!", "Close", "Got it!"]


def test_each_turn_and_card_is_announced_and_one_screen_may_speak(party):
    ann, bo, cy = party.table(CRAP, ["Ann", "Bo", "Cy"])
    tv = party.tv(code_of(ann))
    for page in (tv, bo):
        page.evaluate(f"() => {{ {RECORD_SPEECH} }}")
    button(tv, "Read cards aloud").click()
    heard = bo.locator(".unseen[aria-live=polite]")
    start(ann, first="Ann")
    expect(heard).to_contain_text("Ann is picking a situation")
    led = play_card(ann)
    expect(heard).to_contain_text(f"Situation: {led}")
    expect(heard).to_contain_text("What would you do?")
    answers = [play_card(bo), play_card(cy)]
    turn_over(ann, 2)
    for answer in answers:
        expect(heard).to_contain_text(f"Answer: {answer}")

    expect(tv.locator(".turned")).to_have_count(2)
    assert tv.evaluate("spoken")[1:] == [led, *tv.locator(".turned .cos-words").all_text_contents()]
    assert bo.evaluate("spoken") == []


def test_nothing_moves_for_someone_who_asks_for_reduced_motion(party):
    ann = party.host(CRAP, reduced_motion="no-preference")
    bo = party.join(code_of(ann), "Bo", reduced_motion="reduce")
    start(ann, first="Ann")
    expect(bo.locator(".cos-hand")).to_be_visible()
    assert ann.evaluate("document.getAnimations().length") > 0
    assert bo.evaluate("document.getAnimations().length") == 0
