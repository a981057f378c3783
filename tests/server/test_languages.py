import json
import re

import pytest
from markupsafe import escape

from harness.server import NO_WAITS
from slaphappy.games import GAMES
from slaphappy.languages import languages, page_words
from slaphappy.languages.cards import bot_name, say, shipped
from slaphappy.rulebook.book import book_for
from tests.server.running import running_server
from tests.server.wire import CRAP, SLAP, Wire, ask, join, open_room
from tests.store.fixtures import eventually

PAGES = ["/", "/r/BBBBB", "/tv/BBBBB", "/history/BBBBB", "/decks", "/decks/family", "/no/such/page"]
PAGES += [f"/{door}/{game}" for door in ("rules", "print") for game in (CRAP, SLAP)]
BOX = GAMES[CRAP].packs[CRAP]
OTHERS = [tag for tag in languages() if tag != "en"]


async def page(http, server, path, **headers):
    async with http.get(server.url + path, headers=headers) as response:
        return await response.text()


@pytest.mark.parametrize(
    ("query", "cookie", "browser", "wanted"),
    [
        ("", "", "", "en"),
        ("", "", "tlh, pt-BR;q=0.8, en;q=0.5", "pt"),
        ("", "", "en;q=0.2, fr;q=0, de-AT;q=0.9", "de"),
        ("", "ja", "de", "ja"),
        ("?lang=ar", "ja", "de", "ar"),
        ("?lang=../x", "none", "es-MX", "es"),
    ],
)
async def test_every_page_follows_its_address_then_the_last_choice_then_the_browser(
    http, server, query, cookie, browser, wanted
):
    headers = {"Cookie": f"slaphappy-language={cookie}", "Accept-Language": browser}
    for path in PAGES:
        html = await page(http, server, path + query, **headers)
        assert f'<html lang="{wanted}" dir="{"rtl" if wanted == "ar" else "ltr"}">' in html, path


@pytest.mark.parametrize("tag", OTHERS)
async def test_sheets_rules_and_built_in_decks_come_in_the_language(http, server, tag):
    english = next(text for text in BOX.reactions if "{" not in text)
    said, section = say(english, shipped(tag)), escape(book_for(CRAP, tag).section[0].title)
    sheets = await page(http, server, f"/print/{CRAP}?lang={tag}")
    assert escape(said) in sheets and section in sheets and escape(english) not in sheets
    assert page_words(tag).say("page_paper_letter") in sheets
    assert f'class="book" lang="{tag}"' in await page(http, server, f"/rules/{SLAP}?lang={tag}")
    assert (
        said in (await ask(http, "GET", f"{server.url}/api/decks/{CRAP}?lang={tag}"))[1]["deck"]["reactions"]
    )
    unasked = await page(http, server, f"/api/decks/{CRAP}", **{"Accept-Language": tag})
    assert english in json.loads(unasked)["deck"]["reactions"]


async def test_the_deck_reader_speaks_the_screens_language_and_keeps_its_english(http, server):
    async def read(file):
        url, headers = f"{server.url}/api/decks/read", {"Accept-Language": "es"}
        async with http.post(url, data=b"{}\n" + file, headers=headers) as response:
            return await response.json()

    preview = await read(b"situation,reaction\nA goose.,Run.\nA duck.,Run.\n")
    assert preview["warnings"] == ['Row 3: left out "Run.", as it repeats row 2.']
    assert re.fullmatch(r'Fila 3\b.*"Run\.".*fila 2.*', preview["notes"][0])
    refusal = await read(b"%PDF-1.4")
    assert refusal["message"].startswith("The file is a PDF.")
    assert "PDF" in refusal["params"]["said"] and "The file" not in refusal["params"]["said"]


async def playing(http, server, *tags, deck=None, packs=None):
    """The room's code, and each screen's token and line, once all have a hand."""
    code, token = await open_room(http, server.url)
    tokens = [token, *[await join(http, server.url, code, f"Guest {tag}") for tag in tags[1:]]]
    wires = [
        await Wire().connect(http, server.url, code, token, language=tag)
        for token, tag in zip(tokens, tags, strict=True)
    ]
    if deck:
        saved = (await ask(http, "POST", f"{server.url}/api/decks", deck))[1]
        await ask(http, "PUT", f"{server.url}/api/rooms/{code}/decks", {"ids": [saved["id"]]}, token)
    if packs:
        await wires[0].must("configure", packs=packs)
    await wires[0].must("add_bot", character="dozy")
    await wires[0].must("start", after=0)
    await eventually(lambda: all(wire.view["hands"] and wire.view["play"] for wire in wires))
    return code, tokens, wires


def hand(wire):
    return [
        card[half] for card in wire.view["hands"][0]["view"]["hand"] for half in ("situation", "reaction")
    ]


async def test_each_phone_is_sent_only_its_own_language(http, server):
    tags = ["en", "es", "ja", "ar"]
    _, _, wires = await playing(http, server, *tags)
    boxes = {tag: {say(text, shipped(tag)) for text in (*BOX.situations, *BOX.reactions)} for tag in tags}
    for tag, wire in zip(tags, wires, strict=True):
        heard = json.dumps(list(map(json.loads, wire.frames)), ensure_ascii=False)
        assert {other for other in tags if any(f'"{text}"' in heard for text in boxes[other])} == {tag}
        assert wire.members[-1]["name"] == wire.view["table"]["players"][-1]["name"] == bot_name("Dozy", tag)
    assert bot_name("Dozy 2", "ja") == bot_name("Dozy", "ja") + " 2" != "Dozy 2"


async def test_a_pack_with_no_translation_is_sent_as_written_and_said_to_be_english(http, server):
    _, _, (english, japanese) = await playing(http, server, "en", "ja", packs=["work"])
    assert set(hand(japanese)) <= set(japanese.view["english"])
    assert "english" not in english.view
    assert [wire.view["table"]["decks"][0]["name"] == "Work" for wire in (english, japanese)] == [True, False]


async def test_an_own_decks_translations_are_played_outlast_a_restart_and_stay_out_of_the_record(
    http, tmp_path
):
    halves = {
        half: [f"{half} {n} {{player}}"[: None if n % 2 else -9] for n in range(60)]
        for half in ("situations", "reactions")
    }
    spanish = {text: f"¡{text}!" for texts in halves.values() for text in texts}
    with running_server(tmp_path, timing=NO_WAITS) as server:
        deck = {"name": "Ours", **halves, "translations": {"es": spanish}}
        code, tokens, wires = await playing(http, server, "en", "es", "fr", deck=deck)
        assert [{text[0] == "¡" for text in hand(wire)} for wire in wires] == [{False}, {True}, {False}]
    with running_server(tmp_path, timing=NO_WAITS) as server:
        host = await Wire().connect(http, server.url, code, tokens[0], language="es")
        assert all(text[0] == "¡" and "{" not in text for text in hand(host))
        await host.must("end", game=1)
        status, record = await ask(http, "GET", f"{server.url}/api/rooms/{code}/records/1", token=tokens[0])
        assert status == 200 and "¡" not in json.dumps(record, ensure_ascii=False)
