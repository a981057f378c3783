"""Crap or Slap and the frame round a game: with ten players and the longest cards, and at a usual table."""

from msgspec.structs import replace
from playwright.sync_api import expect

from slaphappy.games.crap_or_slap.moves import Face
from slaphappy.room.timing import Timing
from tests.browser.crap_or_slap import cards, pick, play_card, play_turn, set_options, turn_over
from tests.browser.crowd import LONGEST_NAMES, Crowd
from tests.browser.party import CRAP, button, code_of, start
from tests.browser.screenshots.scenes_lobby import dialog

# The pages' own timers run on performance.now(). Stopping it keeps a passing moment on show.
HOLD = "() => { const now = performance.now(); performance.now = () => now; }"
RELEASE = "() => { delete performance.now; }"


def longest_cards(setup):
    def stretch(text):
        return " ".join([text] * 30)[:299] + "!"

    faces = tuple(Face(stretch(face.situation), stretch(face.reaction)) for face in setup.faces)
    return replace(setup, faces=faces, blank_cards=tuple(hand[0] for hand in setup.hands))


def ten_players(throw_party):
    party = throw_party(deal={CRAP: longest_cards})
    judge, player = party.table(CRAP, LONGEST_NAMES[:2])
    tv = party.tv(code_of(judge))
    with Crowd(party.server, code_of(judge), LONGEST_NAMES[2:]) as crowd:
        set_options(judge, target=2, rules=["Everyone votes", "Blank cards", "New hand for a point"])
        start(judge, first=LONGEST_NAMES[0])
        expect(cards(judge)).to_have_count(5)
        yield "crap-lead", judge
        play_card(judge)
        crowd.move("answer", most=5)
        cards(player).first.click()
        yield "crap-answer-blank", player
        yield "tv-crap-answering", tv
        best = play_card(player, 1)
        yield "crap-answered", player
        crowd.move("answer")
        turn_over(judge, 4)
        yield "crap-turning-over", judge
        for turned in range(5, 10):
            button(judge, "Turn one over").click()
            expect(judge.locator(".turned")).to_have_count(turned)
        player.locator(".laugh-button").first.click()
        yield "crap-vote", player
        yield "tv-crap-vote", tv
        yield from dialog("crap-scores", player, button(player, "Scores"))
        yield from dialog("menu-host", judge, button(judge, "Menu"))

        for page in (player, tv):
            page.evaluate(HOLD)
        crowd.move("vote")
        pick(judge, best)
        play_card(player)
        expect(tv.locator(".cos-moment")).to_be_visible()
        yield "crap-point", player
        yield "tv-crap-point", tv
        for page in (player, tv):
            page.evaluate(RELEASE)
        expect(tv.locator(".cos-moment")).to_have_count(0)
        yield "tv-crap-between", tv

        late = party.join(code_of(judge), "A latecomer, waiting")
        yield "crap-watching", late
        button(late, "Join in").click()
        yield "latecomer", late
        button(late, f"I'm {LONGEST_NAMES[1]}").click()
        expect(button(judge, "Answer")).to_be_visible()
        yield "seat-request-notice", judge
        button(judge, "Answer").click()
        yield "seat-request", judge
        button(judge, "No").click()
        button(judge, "Menu").click()
        button(judge, "Pause").click()
        expect(player.get_by_text("will start it again")).to_be_visible()
        yield "paused", player
        button(judge, "Menu").click()
        button(judge, "End game").click()
        yield "confirm", judge
        judge.locator(".button.danger").click()
        expect(tv.locator(".results")).to_be_visible()
        yield "results-crap-ten", judge
        yield "tv-results-crap-ten", tv


def usual_table(throw_party):
    party = throw_party(timing=Timing(opening=0, thinking=0.02, grace=600_000))
    ann, bo, cy = party.table(CRAP, ["Ann", "Bo", "Cy"])
    tv = party.tv(code_of(ann))
    set_options(ann, target=2)
    start(ann, first="Ann")
    expect(cards(ann)).to_have_count(5)
    yield "usual-waiting", bo
    play_card(ann)
    cards(bo).nth(1).click()
    yield "usual-answer", bo
    best = play_card(bo, 1)
    play_card(cy)
    turn_over(ann, 2)
    yield "usual-pick", ann
    yield "tv-usual-pick", tv
    bo.evaluate(HOLD)
    pick(ann, best)
    expect(bo.locator(".cos-moment")).to_be_visible()
    bo.evaluate("() => { const later = performance.now() + 3500; performance.now = () => later; }")
    expect(bo.locator(".cos-turning")).to_be_visible()
    yield "crap-round-two", bo
    bo.reload()
    expect(cards(bo)).to_have_count(5)
    yield "usual-round-two", bo
    button(bo, "Menu").click()
    yield from dialog("feed", bo, button(bo, "What just happened"))
    bo.keyboard.press("Escape")
    play_turn(bo, [ann, cy], winner=cy)
    play_turn(cy, [ann, bo], winner=bo)
    expect(tv.locator(".results")).to_be_visible()
    yield "results-crap", ann
    yield "tv-results-crap", tv
    button(ann, "Rematch!").click()
    play_card(ann)
    cy.close()
    expect(ann.get_by_text("Cy dropped out").first).to_be_visible()
    yield "dropped-out", bo
    second_tab = bo.context.new_page()
    second_tab.goto(bo.url)
    expect(button(bo, "Play here instead")).to_be_visible()
    yield "replaced", bo


TOURS = [ten_players, usual_table]
