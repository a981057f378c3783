"""Double taps, Back, reloads and second tabs lose nothing, and do nothing that was not meant."""

from playwright.sync_api import expect

from tests.browser.party import CRAP, SLAP, button, code_of

WRITTEN = "The goat has the car keys."


def middle_of(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def back(page):
    page.evaluate("new Promise((done) => { onpopstate = done; history.back(); }).then(() => {})")


def test_a_button_that_turns_up_under_a_finger_waits_for_the_finger_to_pause(party):
    page = party.host(SLAP)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() + 1000") / 1000)
    place = middle_of(button(page, "Start!").or_(button(page, "Needs a friend or a bot")))
    page.touchscreen.tap(*place)
    page.evaluate("""() => {
      const next = Object.assign(document.createElement("button"), { onclick: () => window.acted++ });
      window.acted = 0;
      document.querySelector(".dock").replaceChildren(next);
      next.className = "button";
    }""")
    for _ in range(5):
        page.touchscreen.tap(*place)
        page.clock.run_for(300)
    assert page.evaluate("acted") == 0
    page.clock.run_for(200)
    page.touchscreen.tap(*place)
    page.wait_for_function("() => acted === 1", polling=50)


def test_unsaved_work_outlasts_back_a_second_tab_and_a_reload(party):
    page = party.host(CRAP)
    code, dialog = code_of(page), page.get_by_role("dialog")
    button(page, "Write a card").click()
    dialog.get_by_role("textbox").fill(WRITTEN)
    page.keyboard.press("Escape")
    page.reload()
    button(page, "Write a card").click()
    expect(dialog.get_by_role("textbox")).to_have_value(WRITTEN)
    button(page, "Add").click()
    expect(dialog.get_by_role("textbox")).to_have_value("")
    page.reload()
    button(page, "Write a card").click()
    expect(dialog.get_by_role("textbox")).to_have_value("")
    page.keyboard.press("Escape")

    button(page, "Decks").click()
    button(page, "Write a deck").click()
    page.get_by_label("New situation").fill(WRITTEN)
    page.context.new_page().goto(f"/r/{code}")
    expect(page.get_by_text("You're playing in another tab.")).to_be_attached()
    back(page)
    expect(button(page, "Keep editing")).to_be_visible()
    back(page)
    expect(page.locator(".home")).to_be_attached()
    expect(page.get_by_label("New situation")).to_have_value(WRITTEN)


def test_forms_do_what_was_meant(party):
    party.allow_error("status of 40[13]")
    host, guest = party.host(SLAP), party.device()
    button(host, "Share this screen").click()
    host.get_by_label("Their name").fill("Bo")
    button(host, "Done").click()
    expect(host.locator(".seats")).to_contain_text("Bo")

    guest.goto(f"/r/{code_of(host)}")
    guest.get_by_label("Your name").fill("Cy")
    button(host, "Options").click()
    button(host, "Set a password").click()
    host.get_by_label("New password").fill("plums")
    button(host, "Save").click()
    button(host, "Change the password").click()
    button(host, "Save").click()
    expect(host.get_by_role("dialog").get_by_role("alert")).to_have_text("Type the password first.")

    button(guest, "Join").click()
    expect(guest.locator(".problem")).to_contain_text("The host has just set a password.")
    guest.get_by_label("Password").fill("plums")
    button(guest, "Join").click()
    expect(guest.locator(".seats")).to_contain_text("Cy")
