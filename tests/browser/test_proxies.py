"""Behind a real nginx as it comes: it passes on no Upgrade and no Host, and the site has a path."""

import asyncio
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from harness.cluster import free_port
from tests.browser.chromium import HOST
from tests.browser.crap_or_slap import play_out, set_options
from tests.browser.party import CRAP, SLAP, button, code_of, start
from tests.browser.slap_dem_cheeks import PATIENT, dealt, flip, slap_after
from tests.hosting.test_nginx import MAIN, NGINX
from tests.store.fixtures import eventually
from tests.store.test_postgres_hosts import is_listening

pytestmark = pytest.mark.skipif(not NGINX, reason="needs nginx: apt install nginx")


@pytest.fixture
def behind_nginx(throw_party, tmp_path):
    """With `strips`, nginx takes the path off. Anything outside the path is a 404, and so an error."""
    with ExitStack() as stack:

        def throw(strips=True, **options):
            port = free_port()
            party = throw_party(public_url=f"http://{HOST}:{port}/party", **options)
            (tmp_path / "main.conf").write_text(MAIN % (tmp_path / "site.conf"))
            (tmp_path / "site.conf").write_text(
                f"server {{ listen 127.0.0.1:{port}; location / {{ return 404; }} "
                f"location /party/ {{ proxy_pass {party.server.url}{'/' * strips}; }} }}"
            )
            nginx = stack.enter_context(
                subprocess.Popen([NGINX, "-p", tmp_path, "-c", tmp_path / "main.conf"])
            )
            stack.callback(nginx.terminate)
            stack.callback(party.close)
            with ThreadPoolExecutor() as thread:
                thread.submit(asyncio.run, eventually(lambda: is_listening(port))).result()
            party.url = f"http://{HOST}:{port}/party/"
            party.allow_error("WebSocket connection to .* failed")
            return party

        yield throw


def test_crap_or_slap_plays_to_its_end_and_the_host_is_told_once(behind_nginx, caplog):
    party = behind_nginx()
    ann, bo = party.table(CRAP, ["Ann", "Bo"])
    set_options(ann, target=4)
    start(ann)
    bo.reload()
    expect(bo.locator(".stage")).to_be_attached()
    play_out([ann, bo])
    expect(bo.locator(".results")).to_be_visible()
    (told,) = [record.message for record in caplog.records if record.levelname == "WARNING"]
    assert "no Upgrade header" in told


def test_the_faster_hand_wins_slap_dem_cheeks(behind_nginx):
    party = behind_nginx(strips=False, timing=PATIENT, deal=dealt("P", "P B"))
    ann, bo = party.table(SLAP, ["Ann", "Bo"])
    tv = party.tv(code_of(ann))
    start(ann)
    flip(ann, "Peach")
    slap_after(ann, "Peach, Peach", 600)
    slap_after(bo, "Peach, Peach", 250)
    flip(bo, "Peach, Peach")
    for page in (ann, tv):
        expect(page.locator(".results-hero")).to_contain_text("Bo wins")


@pytest.mark.parametrize("strips", [True, False])
def test_every_page_keeps_to_the_path(behind_nginx, strips):
    party = behind_nginx(strips)
    ann = party.host(SLAP)
    assert ann.url == f"{party.url}r/{code_of(ann)}"
    expect(ann.locator(".lobby")).to_contain_text(party.url.removeprefix("http://").rstrip("/"))
    for path in (
        "",
        f"rules/{SLAP}",
        f"rules/{CRAP}",
        "decks",
        f"decks/{CRAP}",
        f"print/{SLAP}",
        f"print/{CRAP}",
    ):
        ann.goto(path or "./", wait_until="networkidle")
        links = ann.locator("[href], [src]").evaluate_all("all => all.map((one) => one.href || one.src)")
        assert [
            link for link in links if str(link).startswith("http") and not link.startswith(party.url)
        ] == []
    assert ann.request.get(f"{party.server.url}/party/metrics").status == 404
    moved = ann.request.get(f"{party.server.url}/party/favicon.ico", max_redirects=0)
    assert moved.headers["location"].startswith("/party/static/")


@pytest.mark.alone
def test_a_websocket_that_hangs_gives_way_within_five_seconds(party):
    ann = party.host(CRAP)
    bo = party.device()
    bo.route_web_socket("**/ws/*", lambda socket: None)
    bo.goto(f"/r/{code_of(ann)}")
    bo.get_by_label("Your name").fill("Bo")
    button(bo, "Join").click()
    began = time.monotonic()
    expect(bo.locator(".lobby")).to_be_visible()
    assert time.monotonic() - began < 5
    party.join(code_of(ann), "Cy")
    expect(bo.locator(".lobby")).to_contain_text("Cy")


def test_a_page_that_polls_while_the_server_comes_back_returns_to_its_websocket(party, caplog):
    ann, sockets = party.device(), []

    def refuse_the_second(socket):
        sockets.append(socket)
        socket.close() if len(sockets) == 2 else socket.connect_to_server()

    ann.route_web_socket("**/ws/*", refuse_the_second)
    code = code_of(party.host(CRAP))
    ann.goto(f"/tv/{code}")
    expect(ann.locator(".room")).to_be_visible()
    sockets[0].close()
    party.join(code, "Cy")
    expect(ann.locator(".room")).to_contain_text("Cy")
    assert len(sockets) == 3
    assert "long polling" not in caplog.text
