"""The catalogues that the browser is sent."""

import re

import pytest
from fluent.syntax import ast, parse

from slaphappy.engine.words import LOCALES
from slaphappy.games import GAMES
from slaphappy.server.http.pages import STATIC

FOLDERS = {"shell": (STATIC, LOCALES)} | {
    slug: (game.folder / "web", game.folder / "locales") for slug, game in GAMES.items()
}


def keys_in(locales):
    files = (locales / "en").glob("*.ftl")
    entries = [entry for file in files for entry in parse(file.read_text(encoding="utf-8")).body]
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    return [entry.id.name for entry in entries if isinstance(entry, ast.Message)]


@pytest.mark.parametrize("owner", FOLDERS)
def test_every_word_that_a_screen_names_is_in_its_catalogue_once(owner):
    web, locales = FOLDERS[owner]
    keys = keys_in(locales)
    assert len(keys) == len(set(keys))
    code = "".join(
        file.read_text(encoding="utf-8") for file in web.rglob("*.js") if "vendor" not in file.parts
    )
    # A key stands first in the call, or on either side of a choice.
    calls = re.findall(r"\bt\(([^,()`]*)", code)
    named = {key for call in calls for key in re.findall(r'(?:^|[?:] )"([\w-]+)"', call)}
    assert named
    assert named - {*keys, *keys_in(LOCALES)} == set()


async def test_a_language_is_one_request_and_an_unknown_one_is_not_found(http, server):
    async with http.get(f"{server.url}/static/words/en.json") as response:
        assert set(await response.json()) == {"", *GAMES}
    async with http.get(f"{server.url}/static/words/tlh.json") as response:
        assert response.status == 404
