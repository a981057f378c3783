"""Playing Crap or Slap by tapping what the page offers."""

from playwright.sync_api import expect

from tests.browser.party import button


def cards(page):
    """Those that can be chosen now."""
    return page.locator("button.cos-face-up")


def skip_moments(*pages):
    for page in pages:
        while page.locator(".cos-moment").count():
            page.keyboard.press("Space")
            page.wait_for_timeout(60)


def play_card(page, index=0):
    """Choose a card, in the hand or on the table, and confirm it. Gives its text."""
    card = cards(page).nth(index)
    card.locator("visible=true").or_(page.locator(".cos-moment")).first.wait_for()
    skip_moments(page)
    text = card.locator(".cos-words").inner_text()
    card.click()
    page.locator(".cos-go").click()
    expect(page.locator(".chosen")).to_have_count(0)
    return text


def turn_over(page, count):
    for turned in range(1, count + 1):
        button(page, "Turn one over").click()
        expect(page.locator(".turned")).to_have_count(turned)


def pick(page, text):
    cards(page).filter(has_text=text).first.click()
    page.locator(".cos-go").click()


def play_turn(judge, others, winner):
    """One whole turn. Gives the led text and the winning one."""
    led = play_card(judge)
    answers = {page: play_card(page) for page in others}
    turn_over(judge, len(others))
    pick(judge, answers[winner])
    expect(judge.locator(".cos-answers")).to_have_count(0)
    return led, answers[winner]


def play_out(pages):
    """Whoever has a move makes the first one offered, until the results show."""
    while not pages[0].locator(".results").count():
        skip_moments(*pages)
        for page in pages:
            if cards(page).count():
                play_card(page)
            elif page.locator("button.cos-back").count():
                turned = page.locator(".turned").count()
                # A key is not kept waiting, as a quick second tap is.
                button(page, "Turn one over").press("Enter")
                expect(page.locator(".turned")).not_to_have_count(turned)
        pages[0].wait_for_timeout(30)


def points(page):
    return [int(text) for text in page.locator(".cos-points").all_text_contents()]


def set_options(host, *, target=None, rules=()):
    button(host, "Options").click()
    if target:
        host.get_by_label("Play to").select_option(str(target))
    for rule in rules:
        host.get_by_role("switch", name=rule).click()
        expect(host.get_by_role("switch", name=rule)).to_be_checked()
    button(host, "Done").click()
