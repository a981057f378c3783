"""The TV is one stage: with ten players all is in view, and no text is under 3 % of the height."""

import os
from pathlib import Path

from msgspec.structs import replace
from playwright.sync_api import expect

from slaphappy.client import commands as c
from tests.browser.crowd import LONGEST_NAMES, Crowd
from tests.browser.layout import layout_faults
from tests.browser.party import CRAP, SLAP, axe_violations, code_of
from tests.browser.slap_dem_cheeks import PATIENT, dealt

TVS = [(960, 540), (1280, 585), (1920, 1080)]
SOFA = f"() => {{ {Path(__file__).with_name('sofa.js').read_text(encoding='utf-8')}; return sofaFaults(); }}"
TWO_FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


class Sofa:
    """Ten players with the longest names, and what is wrong with their TV at each size."""

    def __init__(self, party, game):
        self.faults = []
        opener = party.host(game, "Opener")
        self.crowd = Crowd(party.server, code_of(opener), LONGEST_NAMES)
        self.tv, self.opener = party.tv(code_of(opener), TVS[0]), opener

    def hand_over(self):
        """The page that opened the room leaves it to the crowd's first."""
        self.opener.get_by_role("button", name="Menu").click()
        self.opener.get_by_role("button", name="Leave", exact=True).click()
        self.opener.get_by_role("dialog", name="Leave the room?").get_by_role("button", name="Leave").click()
        expect(self.tv.locator(".seats .name")).to_have_text(LONGEST_NAMES)
        self.opener.close()

    def look(self, name, showing):
        expect(self.tv.locator(showing).first).to_be_visible()
        for width, height in TVS:
            self.tv.set_viewport_size({"width": width, "height": height})
            self.tv.evaluate(TWO_FRAMES)
            found = self.tv.evaluate(SOFA) + layout_faults(self.tv)
            if not self.tv.locator(".qr").first.is_visible():
                found.append("no QR code")
            self.faults += [f"{name} at {width}x{height}: {fault}" for fault in found]
            if folder := os.environ.get("SCREENSHOTS"):
                self.tv.screenshot(path=f"{folder}/tv-{name}-{height}.png")
        self.faults += axe_violations(self.tv)

    def host(self, command):
        self.crowd.send(0, command)


def longest_cards(setup):
    """Everyone answers with one of the longest texts that the deck has."""
    situations = sorted((face.situation for face in setup.faces), key=len, reverse=True)
    reactions = sorted((face.reaction for face in setup.faces), key=len, reverse=True)
    faces = list(setup.faces)
    for seat, hand in enumerate(setup.hands):
        faces[hand[0]] = replace(
            faces[hand[0]], situation=situations[seat], reaction=reactions[seat], name="Bo"
        )
    return replace(setup, first=0, faces=tuple(faces))


def test_ten_can_read_the_lobby_the_answers_and_the_results_from_the_sofa(throw_party):
    sofa = Sofa(throw_party(deal={CRAP: longest_cards}), CRAP)
    with sofa.crowd as crowd:
        sofa.hand_over()
        sofa.host(c.Configure(options={"target": 2}, timer_seconds=600))
        sofa.look("lobby", ".tv-lobby")
        sofa.host(c.Start(0))
        for turn in range(2):
            crowd.move("lead")
            crowd.move("answer")
            for _ in range(9):
                crowd.move("turn_over")
            expect(sofa.tv.locator(".turned")).to_have_count(9)
            if not turn:
                sofa.look("answers", ".turned")
                expect(sofa.tv.locator(".cos-chip-name:visible")).to_have_count(10)
            crowd.move("pick")
        sofa.look("winner", ".cos-winner")
        sofa.host(c.End(1))
        sofa.look("jokes", ".results")
    assert not sofa.faults, "\n".join(sofa.faults)


def test_ten_can_read_the_pile_the_photo_finish_and_the_results_from_the_sofa(throw_party):
    piles = ["C B", "plus2 B", "P P C", *["C M"] * 7]
    sofa = Sofa(throw_party(timing=PATIENT, deal=dealt(*piles)), SLAP)
    with sofa.crowd as crowd:
        sofa.hand_over()
        sofa.host(c.Start(0))
        for flips in range(1, 4):
            crowd.move("flip")
            crowd.until(lambda client: client.play.view["flips"] == flips)  # noqa: B023
        sofa.look("pile", ".slap-challenge")
        sofa.host(c.Configure(pace="relaxed"))
        crowd.move("flip")
        crowd.slap(flips=4)
        sofa.look("finish", ".slap-lanes")
        sofa.host(c.LastCall(1))
        for flips in (5, 6):
            crowd.move("flip")
            crowd.until(lambda client: client.play.view["flips"] == flips)  # noqa: B023
        crowd.slap(flips=6)
        sofa.look("chart", ".results")
        expect(sofa.tv.locator(".results-hero")).to_contain_text("Last pile!")
    assert not sofa.faults, "\n".join(sofa.faults)
