"""What a screen says is true: of a player's own choices, of autopilot, and of who did what."""

from msgspec.structs import replace
from playwright.sync_api import expect

from slaphappy.client import commands as c
from slaphappy.games import GAMES
from tests.browser.crap_or_slap import cards, pick, play_card, set_options, skip_moments, turn_over
from tests.browser.crowd import Crowd
from tests.browser.party import BRISK, CRAP, SLAP, button, code_of, start
from tests.browser.slap_dem_cheeks import (
    PATIENT,
    Outbox,
    aim_at,
    command,
    corner,
    dealt,
    expect_pile,
    flip,
    flip_button,
    share_screen,
)
from tests.browser.test_coming_and_going import from_menu
from tests.browser.test_hurried_hands import WRITTEN, middle_of

# Safari ends the composition first, and then sends the key.
SAFARIS_ENTER = """(field) => field.dispatchEvent(
  new KeyboardEvent("keydown", { key: "Enter", keyCode: 229, bubbles: true, cancelable: true }))"""
HOLD_MOVES = """() => {
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    if (!text.includes('"t":"play"')) return send.call(this, text);
    window.release = () => (WebSocket.prototype.send = send).call(this, text);
  };
}"""
# The second tap comes as soon as the first has been answered.
DOUBLE_TAP = """(go) => new Promise((done) => {
  const { x, y, width, height } = go.getBoundingClientRect();
  const at = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true };
  function tap() {
    const target = document.elementFromPoint(at.clientX, at.clientY);
    target.dispatchEvent(new PointerEvent("pointerdown", at));
    target.dispatchEvent(new MouseEvent("click", at));
    return target === go;
  }
  const watcher = new MutationObserver(() => done(tap()));
  watcher.observe(go, { attributeFilter: ["data-means"] });
  tap();
})"""
CLOCK_FACES = """(screen) => {
  window.faces = [];
  const note = () => faces.push(screen.querySelector(".slap-clock")?.textContent);
  new MutationObserver(note).observe(screen, { subtree: true, childList: true, characterData: true });
}"""


def test_a_turn_loses_nothing_that_was_chosen_or_typed(throw_party):
    blanks = {CRAP: lambda setup: replace(setup, blank_cards=tuple(range(len(setup.faces))))}
    ann, bo = throw_party(deal=blanks).table(CRAP, ["Ann", "Bo"])
    set_options(ann, rules=["Blank cards", "Everyone votes"])
    start(ann, first="Ann")

    cards(ann).first.click()
    ann.evaluate(HOLD_MOVES)
    button(ann, "Play it!").click()
    expect(button(ann, "Sending…")).to_be_visible()
    ann.evaluate("release()")

    sent = Outbox(bo)
    cards(bo).nth(2).click()
    bo.get_by_role("textbox").fill(WRITTEN)
    bo.get_by_role("textbox").evaluate(SAFARIS_ENTER)
    bo.wait_for_function(
        "text => outbox.some(({ action }) => action?.text === text)", arg=WRITTEN, polling=50
    )
    assert sent["play"] == []
    bo.reload()
    expect(bo.get_by_role("textbox")).to_have_value(WRITTEN)
    from_menu(ann, "Bo", "Skip their move")
    ann.keyboard.press("Escape")
    expect(bo.locator(".notice")).to_contain_text(f"Autopilot played the card you chose: “{WRITTEN}”")
    button(bo, "OK").click()
    expect(bo.locator(".notice")).to_have_count(0)

    button(ann, "Turn one over").click(trial=True)
    assert ann.locator(".cos-go").evaluate(DOUBLE_TAP) is False
    expect(ann.locator(".turned")).to_have_count(1)
    button(ann, "Turn one over").click()
    pick(ann, WRITTEN)
    expect(ann.locator(".turned", has_text=WRITTEN)).to_contain_text("Your vote")

    button(bo, "Scores").click()
    from_menu(ann, "End game", "End game")
    expect(bo.locator(".results-hero")).to_contain_text("Ended early by Ann.")
    button(ann, "Lobby").click()
    expect(bo.get_by_role("dialog")).to_have_count(0)
    bo.reload()
    button(bo, "Last game").click()
    expect(bo.get_by_role("dialog")).to_contain_text("Ended early by Ann.")
    with bo.expect_download():
        button(bo, "Download the record").click()
    bo.keyboard.press("Escape")

    bo.locator(".seat", has_text="You").click()
    bo.get_by_role("switch", name="Just watch").click()
    expect(bo.locator(".dock")).to_have_text("You're watching. Ann starts the game.")


def test_a_latecomer_gets_no_credit_but_can_get_their_own_seat_back(throw_party):
    party = throw_party(timing=replace(BRISK, grace=600_000, host_grace=600_000))
    ann, bo = party.table(CRAP, ["Ann", "Bo"])
    code = code_of(ann)
    start(ann, first="Ann")
    play_card(ann)
    own = play_card(bo)
    turn_over(ann, 2)
    cards(ann).filter(has_not_text=own).click()
    button(ann, "That one wins!").click()
    bo.close()

    again = party.device()
    again.goto("/")
    again.get_by_label("Got a room code?").fill(f"Come and play! {party.url}/r/{code}.")
    button(again, "Join").click()
    again.get_by_label("Your name").fill("Bo")
    button(again, "Join").click()
    expect(again.locator(".notice")).to_contain_text("Bo dropped out. Is that you?")
    from_menu(again, "Join in")
    expect(again.locator(".dialog .go")).to_have_text("I'm Bo")
    button(again, "I'm someone else: deal me in").click()
    expect(again.locator(".cos-hand")).to_be_attached()
    expect(again.locator(".cos-who")).to_have_text("Point for Mock hand!")
    again.keyboard.press("Escape")
    from_menu(again, "What just happened")
    expect(again.locator(".feed")).to_contain_text("Bo 2 was dealt in.")
    expect(again.locator(".feed")).to_contain_text("Mock hand won a first point.")
    again.keyboard.press("Escape")
    again.keyboard.press("Escape")

    button(again, "I'm Bo").click()
    skip_moments(ann)
    button(ann, "Answer").click()
    button(ann, "Yes, move it").click()
    expect(again.locator(".cos-chip.mine .name")).to_have_text("Bo")
    expect(again.locator(".cos-chip .name")).to_have_text(["Ann", "Bo", "Mock hand"])


def test_a_leavers_slaps_stay_their_own(throw_party):
    party = throw_party(timing=PATIENT, deal=dealt("Y B C", "M C B"))
    ann = party.host(SLAP)
    with Crowd(party.server, code_of(ann), ["Dora"]) as early:
        start(ann)
        flip(ann, "Yoga Pants")
        party.server.call(early.clients[0].slap(after=200))
        expect(ann.locator(".slap-taker")).to_contain_text("Dora")
        early.send(0, c.Leave())
    with Crowd(party.server, code_of(ann), ["Cy"]) as late:
        late.send(0, c.TakeSeat(1))
        expect(ann.locator(".slap-seats")).to_contain_text("Cy")
        expect(ann.locator(".slap-taker")).to_contain_text("Dora")
        from_menu(ann, "End game", "End game")
        expect(ann.locator(".results-scores")).to_contain_text("Cy")
    expect(ann.locator(".results-recap")).to_contain_text("Dora")
    expect(ann.locator(".results-recap")).not_to_contain_text("Cy")
    doras = ann.locator(".results-recap li", has_text="Dora").locator("img").get_attribute("src")
    expect(ann.locator(".chart image").nth(1)).to_have_attribute("href", doras)


def test_the_lobby_warns_before_it_refuses_or_loses_anything(throw_party, monkeypatch):
    monkeypatch.setattr(GAMES[CRAP], "passes_round", False)
    ann, bo = throw_party(timing=replace(BRISK, host_grace_in_lobby=1000)).table(SLAP, ["Ann", "Bo"])
    share_screen(ann, ["Cy"])
    ann.locator(f".game-pick[data-game={CRAP}]").click()
    expect(ann.locator(".dock")).to_contain_text("each player needs a screen")
    expect(button(ann, "Start!")).to_be_disabled()

    button(bo, "Write a card").click()
    bo.get_by_label("New situation").fill(WRITTEN)
    button(bo, "Add").click()
    bo.keyboard.press("Escape")
    from_menu(bo, "Leave")
    expect(bo.get_by_role("dialog")).to_contain_text("The card that you wrote goes with you.")
    button(bo, "Cancel").click()

    room = ann.url
    ann.goto("about:blank")
    expect(bo.locator(".seat", has_text="Host")).to_contain_text("Bo")
    ann.goto(room)
    expect(ann.locator(".toast")).to_contain_text("While you were away, Bo became the host.")
    from_menu(ann, "Be the host again")
    expect(bo.locator(".toast")).to_have_text("Ann is the host now.")


def test_a_shared_screen_keeps_its_order_its_secrets_and_its_time(throw_party):
    page = throw_party(timing=PATIENT, deal=dealt("cheek_peek M B", "wedgie C B")).host(
        SLAP, "Bo", size=(820, 1180)
    )
    share_screen(page, ["Ann"])
    page.locator(".seat", has_text="Host").click()
    button(page, "Move later").click()
    page.keyboard.press("Escape")
    button(page, "Options").click()
    page.get_by_label("Clock").select_option("3")
    page.keyboard.press("Escape")
    start(page)
    ann, bo = corner(page, "Ann"), corner(page, "Bo")
    expect(ann).to_have_css("--corner", "a")

    flip(ann, "Cheek Peek")
    expect(ann.locator(".slap-peek")).to_be_visible()
    page.keyboard.down("z")
    secret, pile = ann.locator("img[src*=melon]").bounding_box(), page.locator(".slap-pile").bounding_box()
    assert secret["height"] < pile["height"] / 2
    page.keyboard.up("z")

    command(page, t="pause", paused=True)
    stopped = page.locator(".slap-clock").text_content()
    page.wait_for_timeout(4000)
    page.locator("slap-screen").evaluate(CLOCK_FACES)
    command(page, t="pause", paused=False)
    expect(page.locator(".slap-ready")).to_have_count(0)
    flip(bo, "Wedgie")
    faces = [stopped, *page.evaluate("faces")]
    assert faces == sorted(faces, reverse=True)

    aim_at(page, "Ann")
    expect(bo.locator(".slap-target")).to_be_focused()
    sent = Outbox(page)
    flip_place = middle_of(ann.locator(".slap-flip"))
    page.keyboard.press(flip_button(page).locator("kbd").text_content())
    expect_pile(page, "Cherry")
    page.keyboard.press("Space")
    assert sent["slap"] == []

    # Rematch turns up where a finger was, and the finger's late tap goes through it.
    page.touchscreen.tap(*flip_place)
    page.evaluate(
        """([x, y]) => new Promise((done) => {
      new MutationObserver(() => {
        if (document.querySelector(".rematch")) window.under ??= document.elementFromPoint(x, y).tagName;
      }).observe(document.body, { subtree: true, childList: true });
      done();
    })""",
        flip_place,
    )
    command(page, t="end", game=1)
    assert page.wait_for_function("() => window.under").json_value() == "DIV"
