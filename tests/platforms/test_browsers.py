"""Both games, from the home page to their results, in real Firefox and real WebKit on an insecure origin."""

import asyncio
import re
from contextlib import contextmanager

import pytest
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from harness.tables import new_session
from slaphappy.client import Client
from tests.browser.party import BRISK, CRAP, SLAP
from tests.browser.slap_dem_cheeks import PATIENT, dealt
from tests.platforms.engines import HOST, firefox, webkit
from tests.server.running import running_server

pytestmark = [pytest.mark.browser, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]
NOTE_ERRORS = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""
CARDS = "//*[@aria-label='Your hand' or @aria-label='The answers']//button[@aria-pressed='false']"


class Phone:
    def __init__(self, driver):
        self.driver = driver

    def until(self, holds, seconds=60):
        """A page that redraws under a finger makes the driver fail, and then it is tried again."""
        try:
            return WebDriverWait(self.driver, seconds, 0.05, [WebDriverException]).until(lambda _: holds())
        except WebDriverException as error:
            raise AssertionError(f"the page stayed at:\n{self.text()}") from error

    def text(self):
        return self.driver.execute_script("return document.body.innerText")

    def find(self, xpath):
        return next((one for one in self.driver.find_elements(By.XPATH, xpath) if one.is_displayed()), None)

    def try_tap(self, xpath):
        return bool(found := self.find(xpath)) and (found.click() or True)

    def tap(self, xpath):
        self.until(lambda: self.try_tap(xpath))

    def field(self, label, tag):
        return self.until(lambda: self.find(f"//label[contains(., '{label}')]//{tag}"))

    def sees(self, pattern):
        return re.search(pattern, self.text(), re.IGNORECASE)


def button(*names):
    named = " or ".join(f'contains(., "{name}") or @aria-label="{name}"' for name in names)
    return f"//button[{named}][not(@disabled or @aria-disabled='true')]"


@pytest.fixture(scope="module", params=[firefox, webkit])
def phone(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("engine")) as driver:
        yield Phone(driver)


@contextmanager
def hosting(phone, game, folder, **options):
    with running_server(folder, **options) as server:
        phone.driver.get(f"http://{HOST}:{server.port}/")
        phone.driver.execute_script(NOTE_ERRORS)
        assert phone.driver.execute_script("return isSecureContext") is False
        phone.tap(f"//button[@data-game='{game}']")
        phone.field("Your name", "input").send_keys("Ann")
        phone.tap(button("Let's go!"))
        phone.until(lambda: phone.sees("Scan to join"))
        yield server
        assert phone.driver.execute_script("return errors") == []
        phone.driver.get("about:blank")


def test_crap_or_slap_is_played_to_its_results(phone, tmp_path):
    def play_on():
        if not phone.try_tap(button("Play it!", "Turn one over", "That one wins!")):
            phone.try_tap(CARDS)
        return phone.find(button("Rematch!"))

    with hosting(phone, CRAP, tmp_path, timing=BRISK):
        for _ in range(2):
            phone.tap(button("Add a bot"))
        phone.tap(button("Options"))
        # The shortest game, after "The usual for this table".
        Select(phone.field("Play to", "select")).select_by_index(1)
        phone.tap(button("Done"))
        phone.tap(button("Start!"))
        phone.until(play_on, 200)
        assert phone.sees("wins!")


def test_slap_dem_cheeks_is_won_with_a_slap(phone, tmp_path):
    async def flip_twice(url, code):
        async with new_session() as http, await Client.join(http, url, code, "Bo") as bo:
            for left in (2, 1):
                await bo.until(lambda left=left: bo.actions and bo.play.view["counts"][1] == left)
                await bo.act(bo.actions[0])
            await bo.until(lambda: bo.is_over)

    def pile_reads(cards):
        phone.until(lambda: phone.find(f"//*[@aria-label='The pile, top card first: {cards}']"))

    with hosting(phone, SLAP, tmp_path, timing=PATIENT, deal=dealt("B P C", "M P")) as server:
        code = phone.driver.current_url.rsplit("/", 1)[1]
        bo = asyncio.run_coroutine_threadsafe(flip_twice(server.url, code), server.loop)
        phone.until(lambda: phone.sees(r"\bBo\b"))
        phone.tap(button("Start!"))
        phone.tap(button("Flip"))
        pile_reads("Melon, Banana")
        phone.tap(button("Flip"))
        pile_reads("Peach, Peach, Melon")
        phone.tap(button("Slap!"))
        phone.until(lambda: phone.find(button("Save as a picture")))
        assert phone.sees("Ann wins!")
        assert phone.sees(r"Double.*\d ms")
        bo.result(30)
