"""Make the README's pictures, of games played on a real server: python -m tests.browser.screenshots.readme"""

import base64
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from tests.browser.chromium import chromium
from tests.browser.crap_or_slap import cards, pick, play_card, set_options, turn_over
from tests.browser.crowd import Crowd
from tests.browser.party import CRAP, SLAP, code_of, open_party, start
from tests.browser.screenshots.scenes_crap_or_slap import HOLD
from tests.browser.screenshots.scenes_slap_dem_cheeks import REST, calm
from tests.browser.slap_dem_cheeks import PATIENT, dealt, expect_pile, flip, slap_after

FOLDER = Path("docs/images")
PHONE = {"size": (375, 740), "device_scale_factor": 2}
STRIP = """<body style="margin: 0; height: 100vh; display: flex; align-items: center; justify-content: center;
  background: repeating-conic-gradient(at 50% 130%, #ffd93b 0 5deg, #ffc93b 5deg 10deg)">{}"""
FRAME = """<img src="data:image/png;base64,{}" style="width: 300px; margin: 0 14px; border: 9px solid #1d1135;
  border-radius: 30px; background: #1d1135; box-shadow: 0 10px #1d113544; rotate: {}deg">"""


def crap_or_slap(party):
    ann, bo = party.table(CRAP, ["Ann", "Bo"], **PHONE)
    tv = party.tv(code_of(ann))
    with Crowd(party.server, code_of(ann), ["Priya", "Marco", "Grandma"]) as crowd:
        set_options(ann, rules=["Mild cards only"])
        expect(bo.locator(".facts")).to_contain_text("Mild")
        lobby = bo.screenshot()
        start(ann, first="Ann")
        play_card(ann)
        crowd.move("answer", most=2)
        cards(bo).nth(1).click()
        answering = bo.screenshot()
        best = play_card(bo, 1)
        crowd.move("answer")
        turn_over(ann, 3)
        expect(tv.locator(".turned")).to_have_count(3)
        tv.screenshot(path=FOLDER / "tv.png")
        ann.locator(".cos-go").click()
        ann.evaluate(HOLD)
        pick(ann, best)
        expect(ann.locator(".cos-moment")).to_be_visible()
        return lobby, answering, ann.screenshot()


def slap_dem_cheeks(party):
    ann, bo, priya = party.table(SLAP, ["Ann", "Bo", "Priya"], **PHONE)
    with Crowd(party.server, code_of(ann), ["Marco"]) as crowd:
        start(ann)
        flip(ann, "Cherry")
        flip(bo, "Banana")
        flip(priya, "Peach")
        crowd.move("flip")
        expect_pile(ann, "Melon")
        table = calm(ann).screenshot()
        for page, ms in ((bo, 287), (priya, 312), (ann, 398)):
            slap_after(page, "Peach, Melon, Peach", ms)
        ann.locator(".slap-flip").tap()
        expect(bo.locator(".slap-finish")).to_contain_text("Ann")
        return table, calm(bo).screenshot()


def main():
    deal = dealt(*(f"{top} {REST}" for top in ("C P", "B C", "P C", "M C")))
    with chromium() as browser, TemporaryDirectory() as data, ExitStack() as stack:
        party = open_party(stack, browser, Path(data), timing=PATIENT, deal=deal)
        lobby, answering, point = crap_or_slap(party)
        table, finish = slap_dem_cheeks(party)
        shots = zip((table, finish, lobby, answering, point), (-3, 2, -1, 2, -2), strict=True)
        strip = browser.new_page(viewport={"width": 1800, "height": 690})
        strip.set_content(
            STRIP.format("".join(FRAME.format(base64.b64encode(shot).decode(), tilt) for shot, tilt in shots))
        )
        strip.screenshot(path=FOLDER / "play.png")
    if mogrify := shutil.which("mogrify"):
        subprocess.run([mogrify, "-resize", "1280x", FOLDER / "tv.png"], check=True)
        small = ["+dither", "-colors", "255", "-strip", "-define", "png:format=png8"]
        subprocess.run([mogrify, *small, FOLDER / "play.png", FOLDER / "tv.png"], check=True)


if __name__ == "__main__":
    main()
