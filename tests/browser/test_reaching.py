"""Getting a phone to the table and keeping it there: firewalls, iPhones, and links from far away."""

import shutil
import subprocess
from unittest import mock

import pytest
from playwright.sync_api import expect
from yarl import URL

from slaphappy.server import addresses
from slaphappy.server.http import invite
from tests.browser.chromium import HOST
from tests.browser.party import CRAP, axe_violations, button, code_of, start
from tests.platforms.started import until
from tests.server.sharing import cloudflared

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Safari/604.1"
)
CERTIFICATE = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test"


@pytest.fixture
def on_wifi(monkeypatch):
    """The server believes that it is on a network. Nothing connects to that address."""
    monkeypatch.setattr(addresses, "reachable", lambda _: [addresses.Address("192.168.1.23", "wlan0", "lan")])


@pytest.mark.parametrize(
    ("system", "step"),
    [
        ("win32", "Allow an app through firewall"),
        ("darwin", "System Settings"),
        ("linux", "ufw allow {}/tcp"),
    ],
)
def test_a_lobby_that_no_phone_has_reached_gives_the_firewalls_steps(
    party, on_wifi, monkeypatch, system, step
):
    monkeypatch.setattr(invite, "sys", mock.Mock(platform=system))
    host = party.host(CRAP)
    expect(button(host, "Phone won't connect?")).to_be_visible()
    host.clock.install()
    host.reload()
    expect(host.get_by_text("192.168.1.23")).to_be_visible()
    host.clock.fast_forward(31_000)
    button(host, "No phone has got through yet. Help!").click()
    expect(host.get_by_role("dialog")).to_contain_text(step.format(party.server.port))
    assert axe_violations(host) == []


def test_an_iphone_plays_the_video_unmuted_while_its_sound_is_on_and_is_told_the_rest(party):
    host = party.host(CRAP)
    iphone = party.join(code_of(host), "Bo", user_agent=IPHONE)
    iphone.evaluate("navigator.audioSession = {}")
    expect(button(host, "iPhone: sound and screen")).to_have_count(0)
    button(iphone, "iPhone: sound and screen").tap()
    expect(iphone.get_by_role("dialog")).to_contain_text("Auto-Lock")
    iphone.keyboard.press("Escape")
    expect(iphone.locator("video")).to_have_js_property("muted", False)
    expect(iphone.locator("video")).to_have_js_property("paused", False)
    assert iphone.evaluate("navigator.audioSession.type") == "playback"

    iphone.get_by_role("button", name="Mute").tap()
    expect(iphone.locator("video")).to_have_js_property("muted", True)
    assert iphone.evaluate("navigator.audioSession.type") == "ambient"


def test_a_friend_far_away_gets_in_by_the_link_and_not_by_the_code(throw_party, on_wifi, tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("needs openssl: apt install openssl")
    program, links = cloudflared.install(tmp_path / "bin"), []
    keep = ["-keyout", "edge.pem", "-out", "edge.pem"]
    subprocess.run([*CERTIFICATE.split(), *keep], cwd=program.parent, check=True, capture_output=True)
    party = throw_party(cloudflared=str(program), on_shared=links.append)
    party.allow_error("403")
    shared = URL(until(lambda: links)[0])
    host = party.host(CRAP)
    expect(host.get_by_role("button", name="Copy the link for friends anywhere")).to_be_visible()
    tv = party.tv(code_of(host))
    expect(tv.get_by_text("192.168.1.23")).to_be_visible()

    far = party.device(ignore_https_errors=True)
    room = (
        shared.with_host(HOST)
        .with_port(cloudflared.runs(program.parent)[0]["port"])
        .with_path(f"/r/{code_of(host)}")
    )
    far.goto(str(room))
    expect(far.get_by_text("Ask the host for the whole link")).to_be_visible()
    far.goto(str(room.with_query(shared.query)))
    far.get_by_label("Your name").fill("Bo")
    button(far, "Join").click()
    expect(host.get_by_text("Bo", exact=True)).to_be_visible()
    far.goto(str(room))
    start(host)
    expect(far.locator(".stage")).to_be_attached()
