"""Links as people paste them, and what a chat app shows beside one."""

import re
import struct

import pytest

from slaphappy.games import GAMES
from tests.server.running import running_server

DECK = "0123456789abcdefghijkl"
MEANT = {
    "/r/CDFHJ/": "/r/CDFHJ",
    "/R/CDFHJ": "/r/CDFHJ",
    "/r/cdfhj.": "/r/CDFHJ",
    "/r/CDF-HJ": "/r/CDFHJ",
    "/r/CDFHJ/?key=abc": "/r/CDFHJ?key=abc",
    "/TV/CDFHJ)": "/tv/CDFHJ",
    "/cdfhj": "/r/CDFHJ",
    "/r/": "/",
    "/rules": "/rules/crap-or-slap",
    "/Rules/Slap-Dem-Cheeks/": "/rules/slap-dem-cheeks",
    "/decks/": "/decks",
    f"/decks/{DECK}.": f"/decks/{DECK}",
}


def previewed(html):
    return dict(re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)">', html))


async def test_a_link_with_a_slip_in_it_leads_to_the_page_that_was_meant(server, http):
    for pasted, meant in MEANT.items():
        async with http.get(server.url + pasted, allow_redirects=False) as response:
            assert (pasted, response.status, response.headers.get("Location")) == (pasted, 302, meant)


async def test_any_other_gets_a_friendly_page(server, http):
    for path in ("/nowhere", "/rules/chess", "//example.org/", "/decks/a/b/c", "/a%00b", "/" + "x" * 4000):
        async with http.get(server.url + path, allow_redirects=False) as response:
            assert (response.status, response.content_type) == (404, "text/html")
            assert 'href="/">Go to the home page' in await response.text()


async def test_a_shared_link_has_a_title_a_description_and_a_picture(server, http):
    for path, title in (
        ("/", "slaphappy"),
        ("/r/cdfhj", "Room CDFHJ"),
        ("/rules/crap-or-slap", "rules"),
        ("/decks", "Decks"),
    ):
        async with http.get(server.url + path) as response:
            shown = previewed(await response.text())
        assert title in shown["title"]
        assert shown["description"]
        assert shown["url"] == server.url + path
    async with http.get(shown["image"]) as response:
        assert response.headers["Content-Type"] == "image/png"
        size = struct.unpack(">II", (await response.read())[16:24])
    assert size == (int(shown["image:width"]), int(shown["image:height"]))


async def test_the_home_page_names_the_games_without_running_a_script(server, http):
    async with http.get(server.url) as response:
        body = (await response.text()).split("<body")[1]
    assert [game.title for game in GAMES.values() if game.title not in body] == []


@pytest.mark.parametrize("prefix", ["", "/party"])
async def test_both_honour_the_public_url(tmp_path, http, prefix):
    with running_server(tmp_path, public_url="https://games.example.org/party") as server:
        async with http.get(f"{server.url}{prefix}/r/CDFHJ") as response:
            shown = previewed(await response.text())
        async with http.get(f"{server.url}{prefix}/R/CDFHJ/", allow_redirects=False) as response:
            assert response.headers["Location"] == "/party/r/CDFHJ"
    assert shown["url"] == "https://games.example.org/party/r/CDFHJ"
    assert shown["image"] == "https://games.example.org/party/static/kit/art/preview.png"
