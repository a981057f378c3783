import re

from msgspec.structs import replace
from playwright.sync_api import expect

from tests.browser.party import SLAP, axe_violations, button, code_of, start
from tests.browser.slap_dem_cheeks import (
    PATIENT,
    Notes,
    aim_at,
    command,
    dealt,
    expect_counts,
    expect_pile,
    flip,
    flip_button,
    member_id,
    note,
    playing,
    slap,
    slap_after,
)


def test_three_phones_play_a_whole_game_and_meet_every_special_card(throw_party):
    pages = ann, bo, cy = playing(
        throw_party,
        "cheek_peek wedgie B plus1 Y Y",
        "bouncer P plus3 paddle M",
        "P M M M M M plus2 M C B paddle",
        reduced_motion="no-preference",
    )
    told_ann, told_bo, told_cy = map(Notes, pages)
    assert not ann.evaluate("isSecureContext")
    expect(bo.locator(".slap-flip")).to_contain_text("Ann flips")

    flip(ann, "Cheek Peek")
    expect(ann.locator(".slap-flip")).to_contain_text("Your next card: Wedgie")
    expect(bo.locator(".slap-peeks")).to_contain_text("Ann")
    expect(bo.locator("slap-screen img[src*=wedgie]")).to_have_count(0)
    flip(bo, "Bouncer")
    expect(cy.locator(".slap-bouncer")).to_be_visible()
    flip(cy, "Peach")
    flip(ann, "Wedgie")
    expect(bo.locator(".slap-flip")).to_contain_text("Ann aims the Wedgie")
    aim_at(ann, "Cy")
    told_cy.expect("Wedgie! You bury 2 cards")

    flip(bo, "Peach, Wedgie, Peach")
    expect_pile(cy, "Peach, Wedgie, Peach")
    slap(cy)
    told_cy.expect("Blocked by the Bouncer! Bury 3")
    expect_counts(ann, 4, 3, 5)
    flip(cy, "Plus 2")
    expect(cy.locator(".slap-bouncer")).to_have_count(0)
    expect(bo.locator(".slap-challenge")).to_contain_text("2 flips left")
    flip(ann, "Banana")
    expect(flip_button(ann)).to_contain_text("1 flip to find a + or special")
    flip(ann, "Plus 1")
    flip(bo, "Plus 3")
    flip(cy, "Melon")
    flip(cy, "Cherry")
    flip_button(cy).tap()
    expect(ann.locator(".slap-finish")).to_have_text(re.compile("Challenge won!.*Bo.*takes 17 cards"))

    flip(bo, "Paddle")
    aim_at(bo, "Ann")
    told_bo.expect("You forgot to say the words!")
    expect_counts(ann, 2, 18, 1)
    flip(cy, "Paddle, Paddle")
    button(cy, "Gimme Dat Ass").click()
    aim_at(cy, "Ann")
    told_ann.expect("Paddled! You lose a card")
    expect_counts(ann, 1, 18, 1)

    flip(ann, "Yoga Pants")
    expect(note(ann)).to_have_text("Yoga Pants! Slap now!")
    flip(bo, "Melon")
    expect(note(ann)).to_have_text("No cards? Slap your way back in!")
    flip(cy, "Yoga Pants, Melon")
    expect_pile(bo, "Yoga Pants, Melon")
    slap(bo)
    for page in pages:
        expect(page.locator(".results")).to_be_visible()
        expect(page.locator(".ranking li").first).to_contain_text("Bo")


def test_a_wrong_slap_says_so_and_sits_out_until_the_pile_is_taken(throw_party):
    ann, bo = playing(throw_party, "P C C", "M M P B")
    told = Notes(bo)
    flip(ann, "Peach")
    expect_pile(bo, "Peach")
    slap(bo)
    told.expect("Wrong slap! Bury 2 cards")
    expect(note(bo)).to_have_text("You sit out until the pile is taken")
    expect(ann.locator(".slap-seat.slap-out")).to_contain_text("Sits out")
    assert axe_violations(bo) == []

    flip(bo, "Peach, Peach")
    slap(bo)
    expect_pile(ann, "Peach, Peach")
    slap(ann)
    expect_counts(bo, 6, 1)
    expect(bo.locator(".slap-out")).to_have_count(0)


def test_the_photo_finish_shows_the_pattern_the_times_and_a_head_start(throw_party):
    party = throw_party(timing=PATIENT, deal=dealt("P P C", "B C C"))
    ann, bo = party.table(SLAP, ["Ann", "<b>Bo</b>"])
    tv = party.tv(code_of(ann), size=(1280, 720))
    start(ann)
    command(ann, t="adjust", member=member_id(ann), head_start=50)
    told = Notes(ann)
    flip(ann, "Peach")
    flip(bo, "Banana")
    slap_after(bo, "Peach, Banana, Peach", 200)
    flip_button(ann).tap()

    expect(tv.locator(".slap-headline")).to_have_text("Sandwich!")
    expect(tv.locator(".slap-pattern img")).to_have_count(3)
    expect(tv.locator(".slap-taker")).to_have_text(re.compile(r"<b>Bo</b>takes 3 cards[\d,]+ ms"))

    # A hand that was on its way joins the picture, and the winner stays.
    ann.locator("slap-screen").evaluate("""({ table: { stopwatch, pads } }) =>
      pads.get(0).slap({ timeStamp: stopwatch.current.until + 500 })""")
    expect(tv.locator(".slap-lanes li")).to_have_text(re.compile(r"Ann[\d,]+ ms−50 head start"))
    expect(tv.locator(".slap-taker")).to_contain_text("<b>Bo</b>")
    ann.wait_for_function("() => [...notes].some((text) => text.startsWith('Beaten by'))", polling=50)
    assert "It's yours!" not in told.all()


def test_a_laptop_plays_by_keys_alone_and_hears_each_card(throw_party):
    ann, bo = playing(throw_party, "paddle P C", "P P P", touch=False)
    ann.keyboard.press("f")
    expect(ann.locator(".slap-aim")).to_be_focused()
    ann.keyboard.press("g")
    ann.keyboard.press("1")
    expect_counts(ann, 3, 2)
    expect(flip_button(bo)).to_be_visible()
    flip_button(bo).press("Enter")
    expect(ann.locator("[aria-live=assertive]")).to_contain_text("Peach. Your turn")
    ann.keyboard.press("f")
    expect_pile(ann, "Peach, Peach")
    ann.keyboard.press("Space")
    expect_counts(ann, 5, 1)
    expect(bo.locator("body > [aria-live=polite]")).to_contain_text(re.compile(r"Ann, [\d,]+ milliseconds"))


def test_a_paused_card_lies_face_down_until_it_is_timed_afresh(throw_party):
    ann, bo = playing(throw_party, "P C", "P C", timing=replace(PATIENT, lead_after_break=1900))
    flip(ann, "Peach")
    flip(bo, "Peach, Peach")
    bo.locator("slap-screen").evaluate("""(screen) => {
      window.onResuming = [];
      screen.session.addEventListener("coming", () =>
        onResuming.push(...screen.table.pile.slots.map((card) => card.dataset.card)));
    }""")
    command(ann, t="pause", paused=True)
    expect(bo.locator(".stage.covered")).to_be_attached()
    command(ann, t="pause", paused=False)
    expect_pile(bo, "Peach, Peach")
    assert sorted(bo.evaluate("onResuming")) == ["", "back", "back"]
    slap(bo)
    expect_counts(ann, 1, 3)


def test_the_clock_and_the_last_pile_are_on_show(throw_party):
    party = throw_party(timing=PATIENT, deal=dealt("P C", "P C"))
    ann, bo = party.table(SLAP, ["Ann", "Bo"])
    button(ann, "Options").click()
    ann.get_by_label("Clock").select_option("10")
    button(ann, "Done").click()
    start(ann)
    expect(bo.get_by_role("timer")).to_have_text(re.compile(r"10:00|[89]:\d\d"))
    button(ann, "Menu").click()
    button(ann, "Last pile").click()
    ann.get_by_role("dialog", name="Make this pile the last?").get_by_text("Last pile").click()
    expect(bo.locator(".slap-last")).to_have_text("Last pile!")
    expect(bo.get_by_role("timer")).to_have_count(0)


def test_the_practice_card_gives_a_time_and_catches_an_early_slap(party):
    ann = party.host(SLAP)
    button(ann, "Practice slap").click()
    card = ann.locator(".slap-practice-card")
    card.evaluate("""(card) => {
      for (const late of [0, 300]) {
        const touch = new PointerEvent("pointerdown");
        const value = performance.now() - 900 + late;
        card.dispatchEvent(Object.defineProperty(touch, "timeStamp", { value }));
      }
    }""")
    expect(card).to_contain_text("Too soon!")
    card.tap()
    expect(card).to_contain_text("Slap it!")
    card.tap()
    expect(card).to_contain_text(re.compile(r"\d ms\. Tap to go again"))
    expect(ann.get_by_text("Your best:")).to_be_visible()


def test_a_phone_on_plain_http_is_kept_awake_by_a_silent_video_until_ten_minutes_after_a_game(throw_party):
    ann, _ = playing(throw_party, "P C", "P C")
    assert ann.evaluate("navigator.wakeLock") is None
    expect(ann.locator("video")).to_have_js_property("muted", True)
    expect(ann.locator("video")).to_have_attribute("src", re.compile("^blob:"))
    session = ann.locator("slap-screen").evaluate_handle("screen => screen.session")
    command(ann, t="end", game=ann.locator("slap-screen").evaluate("screen => screen.table.play.number"))
    expect(ann.locator(".room")).to_have_attribute("data-showing", "results")
    expect(ann.locator("video")).to_have_count(1)
    session.evaluate("""(session) => {
      const now = session.now.bind(session);
      session.now = () => now() + 600_000;
      session.dispatchEvent(new Event("status"));
    }""")
    expect(ann.locator("video")).to_have_count(0)
