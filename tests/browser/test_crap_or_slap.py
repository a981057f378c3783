import json

from msgspec.structs import replace
from playwright.sync_api import expect

from slaphappy.engine.record import replay
from slaphappy.games import GAMES
from slaphappy.games.crap_or_slap.moves import Face
from tests.browser.crap_or_slap import (
    cards,
    pick,
    play_card,
    play_out,
    play_turn,
    points,
    set_options,
    skip_moments,
    turn_over,
)
from tests.browser.party import CRAP, button, code_of, start

MARKUP = '<img src=x onerror="alert(1)">'


def downloaded(page, label):
    with page.expect_download() as download:
        button(page, label).click()
    return download.value.path().read_bytes()


def numbered_cards(setup):
    return replace(
        setup, faces=tuple(Face(f"Situation {n}.", f"Reaction {n}.") for n in range(len(setup.faces)))
    )


def test_two_phones_play_a_whole_game_against_the_mock_hand(party):
    ann, bo = party.table(CRAP, ["Ann", "Bo"])
    assert not ann.evaluate("isSecureContext")
    start(ann)
    expect(bo.locator(".cos-chip")).to_contain_text(["Ann", "Bo", "Mock hand"])
    play_out([ann, bo])

    position = replay(downloaded(bo, "Download the record"), GAMES).position
    headline = ["Ann wins!", "Bo wins!", "The mock hand wins. You both lose!"][position.phase.winner]
    for page in (ann, bo):
        expect(page.locator(".results-hero")).to_have_text(headline)
        expect(page.locator(".ranking li").first).to_contain_text("8 points")
        expect(page.locator(".jokes li")).to_have_count(5)


def test_four_phones_play_both_rounds_to_the_end_with_a_tv(throw_party):
    party = throw_party(deal={CRAP: numbered_cards})
    pages = ann, bo, *_ = party.table(CRAP, ["Ann", "Bo", "Cy", "Di"])
    tv = party.tv(code_of(ann))
    start(ann, first="Ann")
    expect(tv.get_by_text("Ann is picking a situation").first).to_be_visible()
    expect(tv.locator(".cos-card")).to_have_count(0)

    turn = scored = 0
    while scored < 8:
        judge = pages[turn % 4]
        led, answer = play_turn(
            judge, [page for page in pages if page is not judge], ann if judge is bo else bo
        )
        halves = ["Situation", "Reaction"] if scored < 4 else ["Reaction", "Situation"]
        assert [led.split()[0], answer.split()[0]] == halves
        turn, scored = turn + 1, scored + (judge is not bo)

    for page in (*pages, tv):
        expect(page.locator(".results-hero")).to_have_text("Bo wins!")
    expect(ann.locator(".ranking b")).to_have_text(["8 points", "3 points", "0 points", "0 points"])
    expect(tv.locator(".jokes li").first).to_be_visible()
    assert downloaded(ann, "Save as a picture").startswith(b"\x89PNG")


def test_a_table_votes_laughs_writes_on_blanks_and_buys_a_new_hand(throw_party):
    party = throw_party(deal={CRAP: lambda setup: replace(setup, blank_cards=(setup.hands[1][0],))})
    pages = ann, bo, cy, di = party.table(CRAP, ["Ann", "Bo", "Cy", "Di"])
    set_options(ann, target=2, rules=["Everyone votes", "Blank cards", "New hand for a point"])
    start(ann, first="Ann")
    play_card(ann)

    cards(bo).first.click()
    bo.get_by_label("Write your own").press_sequentially("Moonwalk")
    answers = {cy: play_card(cy), di: play_card(di)}
    expect(bo.locator(".cos-done")).to_have_count(2)
    bo.keyboard.type(" away 1 step")
    button(bo, "Play it!").click()
    turn_over(ann, 3)
    cy.locator(".turned", has_text="Moonwalk away 1 step").locator(".laugh-button").click()
    expect(cy.locator(".laugh-button[aria-pressed=true]")).to_have_count(1)

    expect(bo.get_by_text("whoever led picks among the tied")).to_be_visible()
    expect(cards(bo)).to_have_count(2)
    for voter, text in ((ann, "Moonwalk"), (di, "Moonwalk"), (bo, answers[di]), (cy, answers[di])):
        pick(voter, text)
    expect(ann.get_by_role("heading", name="A tie! You decide")).to_be_visible()
    expect(cards(ann).locator(".cos-votes")).to_have_text(["2 votes", "2 votes"])
    pick(ann, "Moonwalk")

    expect(bo.locator(".cos-hand")).to_be_attached()
    skip_moments(bo)
    assert points(bo) == [0, 1, 0, 0]
    before = bo.locator(".cos-hand .cos-words").all_text_contents()
    button(bo, "New hand for a point").click()
    button(bo, "Swap them").click()
    expect(bo.locator(".cos-points")).to_have_text(["0"] * 4)
    assert not set(before) & set(bo.locator(".cos-hand .cos-words").all_text_contents())

    play_out(pages)
    expect(cy.locator(".jokes li").first).to_contain_text("Moonwalk away 1 step")
    expect(cy.locator(".jokes li").first).to_contain_text("1 laugh")


def test_a_table_keeps_score_over_a_rematch_and_goes_on_to_the_other_game(party):
    ann, bo, cy = party.table(CRAP, ["Ann", "Bo", "Cy"])
    set_options(ann, target=2)
    start(ann, first="Ann")
    for game in (1, 2):
        play_turn(ann, [bo, cy], winner=cy)
        play_turn(bo, [ann, cy], winner=cy)
        expect(bo.get_by_text("Ann picks what's next.")).to_be_visible()
        if game == 1:
            first = json.loads(downloaded(bo, "Download the record"))
            button(ann, "Rematch!").click()
    expect(bo.locator(".panel", has_text="Tonight").locator("li")).to_have_text(["Cy2 wins"])
    assert json.loads(downloaded(bo, "Download the record"))["moves"] != first["moves"]

    button(ann, "Play Slap Dem Cheeks").click()
    expect(button(bo, "Practice slap")).to_be_visible()
    start(ann)
    expect(bo.locator("header").get_by_alt_text("Slap Dem Cheeks")).to_be_visible()
    expect(bo.locator(".stage > *")).to_be_visible()


def test_markup_in_names_and_cards_stays_text(throw_party):
    def marked_up(setup):
        return replace(
            setup, faces=tuple(Face(f"{MARKUP}{n}", f"</li>{MARKUP}{n}.") for n in range(len(setup.faces)))
        )

    party = throw_party(deal={CRAP: marked_up})
    names = ["<u>Ann</u>", "<img src=x>", "{name} $& &amp;"]
    ann, bo, cy = party.table(CRAP, names)
    tv = party.tv(code_of(ann))

    def assert_no_markup():
        for page in (ann, bo, cy, tv):
            assert page.locator("u, img[src=x]").count() == 0

    expect(tv.locator(".seats .name")).to_have_text(names)
    assert_no_markup()
    set_options(ann, target=2)
    start(ann, first=names[0])
    led, _ = play_turn(ann, [bo, cy], winner=cy)
    assert led.startswith(MARKUP)
    expect(tv.locator(".cos-who").first).to_have_text(f"Point for {names[2]}!")
    assert_no_markup()
    play_turn(bo, [ann, cy], winner=cy)
    expect(tv.locator(".results-hero")).to_have_text(f"{names[2]} wins!")
    expect(ann.locator(".jokes li").last).to_contain_text(led)
    assert_no_markup()
