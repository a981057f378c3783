import re

from msgspec.structs import replace
from playwright.sync_api import expect

from tests.browser.crap_or_slap import cards, play_card, play_turn, points, turn_over
from tests.browser.party import BRISK, CRAP, button, code_of, start

IMPATIENT = replace(BRISK, grace=4000, host_grace=4000)


def hand(page):
    expect(page.locator(".cos-hand li")).to_have_count(5)
    return page.locator(".cos-hand .cos-words").all_text_contents()


def game_of_three(party, first="Ann"):
    pages = party.table(CRAP, ["Ann", "Bo", "Cy"])
    start(pages[0], first=first)
    return pages


def from_menu(page, *labels):
    button(page, "Menu").click()
    for label in labels:
        page.locator(".dialog").last.get_by_role("button", name=label).click()


def test_a_refresh_keeps_the_seat_and_the_hand(party):
    ann, bo, _ = game_of_three(party)
    led = play_card(ann)
    expect(cards(bo)).to_have_count(5)
    before = hand(bo)
    bo.reload()
    assert hand(bo) == before
    expect(bo.locator(".cos-led")).to_contain_text(led)
    expect(ann.locator(".cos-chip")).to_have_count(3)


def test_autopilot_finishes_the_turn_of_a_judge_who_leaves(throw_party):
    ann, bo, cy = game_of_three(throw_party(timing=IMPATIENT), first="Bo")
    for page in (bo, ann, cy):
        play_card(page)
    turn_over(bo, 2)
    bo.close()
    expect(cy.locator(".notice")).to_contain_text("Bo dropped out. Autopilot in")
    expect(cy.locator(".cos-hand")).to_be_attached()
    assert sum(points(cy)) == 1


def test_the_role_passes_on_when_the_host_leaves(throw_party):
    ann, bo, cy = game_of_three(throw_party(timing=IMPATIENT), first="Cy")
    from_menu(ann, "Leave", "Leave")
    expect(bo.locator(".toast")).to_have_text("You're the host now!")
    from_menu(bo, "Pause")
    expect(cy.get_by_text("Bo will start it again.")).to_be_visible()
    button(bo, "Play on").click()

    button(ann, f"Back to room {code_of(bo)}").click()
    expect(ann.locator(".cos-hand")).to_be_visible()
    play_card(cy)
    expect(cards(ann)).to_have_count(5)


def test_a_seat_moves_to_another_device_once_the_host_agrees(party):
    ann, bo, _ = game_of_three(party)
    before = hand(bo)
    spare = party.join(code_of(ann), "Bo")
    expect(spare.locator(".notice")).to_contain_text("in line")
    expect(spare.locator(".cos-hand")).to_have_count(0)
    button(spare, "Join in").click()
    button(spare, "I'm Bo").click()
    button(ann, "Answer").click()
    button(ann, "Yes, move it").click()

    assert hand(spare) == before
    expect(bo.get_by_text("your seat moved to another device")).to_be_visible()
    spare.reload()
    assert hand(spare) == before


def test_latecomers_take_over_from_a_bot_or_are_dealt_in(party):
    ann, _ = party.table(CRAP, ["Ann", "Bo"])
    button(ann, "Add a bot").click()
    start(ann, first="Ann")
    for name, way_in in (("Cy", "Take over from Dozy"), ("Di", "Deal me in")):
        late = party.join(code_of(ann), name)
        button(late, "Join in").click()
        button(late, way_in).click()
        assert len(hand(late)) == 5
    expect(ann.locator(".cos-chip .name")).to_have_text(["Ann", "Bo", "Cy", "Di"])


def test_a_dialog_opened_while_the_game_is_still_loading_stays_open(party):
    ann, _, _ = game_of_three(party)
    late, held = party.device(), []
    late.route("**/crap-or-slap/screen.js", lambda route: held.append(route))
    late.goto(f"/r/{code_of(ann)}")
    late.get_by_label("Your name").fill("Di")
    button(late, "Join").click()
    button(late, "Join in").click()
    expect(button(late, "Deal me in")).to_be_visible()
    held[0].continue_()
    expect(late.locator(".room")).to_have_attribute("data-showing", "game")
    expect(button(late, "Deal me in")).to_be_visible()


def test_the_host_skips_someone_removes_someone_and_ends_the_game(party):
    ann, bo, cy = game_of_three(party, first="Bo")
    from_menu(ann, re.compile("^Bo"), "Skip their move")
    expect(cy.locator(".cos-led")).to_be_visible()
    ann.keyboard.press("Escape")
    from_menu(ann, re.compile("^Cy"), "Remove", "Remove")
    expect(button(cy, "Join again")).to_be_visible()
    ann.keyboard.press("Escape")
    from_menu(ann, "End game", "End game")
    expect(bo.locator(".results-hero")).to_have_text("Game overEnded early by Ann.")


def test_a_second_tab_takes_the_seat_and_makes_no_second_player(party):
    ann, bo = party.table(CRAP, ["Ann", "Bo"])
    tab = bo.context.new_page()
    tab.goto(bo.url)
    expect(tab.locator(".seats .name")).to_have_text(["Ann", "Bo"])
    button(bo, "Play here instead").click()
    expect(bo.locator(".seats .name")).to_have_text(["Ann", "Bo"])
    expect(tab.get_by_text("You're playing in another tab.")).to_be_visible()
    expect(ann.locator(".seats .name")).to_have_text(["Ann", "Bo"])


def test_back_closes_a_dialog_and_leaves_the_room_only_when_pressed_twice(party):
    ann = party.host(CRAP)
    button(ann, "Options").click()
    ann.go_back()
    expect(ann.locator(".dialog")).to_have_count(0)
    button(ann, "Add a bot").click()
    ann.go_back()
    expect(ann.locator(".toast")).to_have_text("Press Back again to leave the room.")
    code = code_of(ann)
    ann.go_back()
    button(ann, f"Back to room {code}").click()
    expect(ann.locator(".seats .name")).to_have_text(["Ann", "Dozy"])


def test_a_host_gets_their_seat_back_with_the_code_from_the_terminal(party):
    party.allow_error("status of 4.*/rescue")
    ann, bo = party.table(CRAP, ["Ann", "Bo"])
    stranger = party.device()
    stranger.goto(ann.url)
    button(stranger, "I'm the host and lost my seat").click()
    button(stranger, "Show the code there").click()
    stranger.get_by_label("Code from the terminal").fill("WRONG")
    button(stranger, "Take my seat").click()
    expect(stranger.get_by_role("alert")).to_have_text("That code is wrong, used or too old.")

    stranger.get_by_label("Code from the terminal").fill(
        re.search(r"code is (\S+)", party.server.announced[-1])[1]
    )
    button(stranger, "Take my seat").click()
    expect(button(stranger, "Start!")).to_be_enabled()
    expect(bo.locator(".seats .name")).to_have_text(["Ann", "Bo"])


def test_a_move_made_with_no_signal_is_played_once_it_is_back(party):
    party.allow_error("WebSocket|ERR_INTERNET_DISCONNECTED")
    ann, bo, cy = game_of_three(party)
    play_turn(ann, [bo, cy], winner=cy)
    text = hand(bo)[0]
    bo.context.set_offline(True)
    expect(bo.locator(".notice")).to_have_text("No signal. Reconnecting…")
    cards(bo).first.click()
    button(bo, "Play it!").click()
    bo.context.set_offline(False)
    expect(cy.locator(".cos-led")).to_contain_text(text)
