import asyncio
import io
import json
import sys

import pytest

from harness.server import NO_WAITS
from harness.tables import table_of
from slaphappy.client import Client
from slaphappy.client import commands as c
from slaphappy.decks import read_bytes
from slaphappy.engine.deck import Deck
from slaphappy.server.config import Rate
from slaphappy.server.http.decks import library, uploads, workers
from tests.decks.files import EXAMPLES
from tests.server.running import running_server

CRAP = "crap-or-slap"


def deck_file(word, count=3, name="Ours"):
    halves = {half: [f"{word} {half} {n}" for n in range(count)] for half in ("situations", "reactions")}
    return json.dumps({"name": name, **halves}).encode()


async def call(http, server, method, path, body=None, token=""):
    """The status and the answer."""
    data = json.dumps(body) if isinstance(body, dict) else body
    headers = {"Authorization": f"Bearer {token}"}
    async with http.request(method, server.url + path, data=data, headers=headers) as response:
        return response.status, await response.json()


async def saved(http, server, file):
    status, answer = await call(http, server, "POST", "/api/decks", file)
    assert status == 200
    return answer


async def choose(http, server, client, *ids):
    return await call(http, server, "PUT", f"/api/rooms/{client.code}/decks", {"ids": ids}, client.token)


def texts_in_hand(client):
    return [card["situation"] for card in client.hands[0].view["hand"]]


async def test_a_preview_has_the_cards_the_warnings_and_the_packs(http, server):
    file = (EXAMPLES / "json-against-humanity-full.json").read_bytes()
    _, preview = await call(http, server, "POST", "/api/decks/read", b'{"packs": ["Demo"]}\n' + file)
    assert preview["deck"]["reactions"] == ["A damp sock.", "Salt & regret."]
    assert (preview["warning_count"], preview["packs"][0]["name"]) == (1, "Demo")


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"{}\n%PDF-", 400, "PDF"),
        (b"[" * 99_999, 400, "options"),
        (b"{}\n" + b" " * 11_000_000, 413, "10 MB"),
    ],
    ids=["a-pdf", "no-options", "too-big"],
)
async def test_a_bad_upload_is_refused_with_its_cause(http, server, body, status, cause):
    answered, refusal = await call(http, server, "POST", "/api/decks/read", io.BytesIO(body))
    assert answered == status
    assert cause in refusal["message"]


async def test_a_saved_deck_outlasts_a_restart_and_only_its_owner_changes_it(http, store_place):
    data, database = store_place
    with running_server(data, database=database) as server:
        deck = await saved(http, server, deck_file("old"))
        other = await saved(http, server, deck_file("other"))
    path = f"/api/decks/{deck['id']}"
    with running_server(data, database=database) as server:
        stored = server.call(server.context.store.deck(deck["id"]))
        for wrong in ("", other["token"], stored.owner):
            assert (await call(http, server, "PUT", path, deck_file("new"), wrong))[0] == 403
            assert (await call(http, server, "DELETE", path, token=wrong))[0] == 403
        _, seen = await call(http, server, "GET", path)
        assert (seen["deck"]["situations"][0], seen["owned"]) == ("old situations 0", False)
        await call(http, server, "PUT", path, deck_file("new"), deck["token"])
        _, seen = await call(http, server, "GET", path, token=deck["token"])
        assert (seen["deck"]["situations"][0], seen["owned"]) == ("new situations 0", True)
        await call(http, server, "DELETE", path, token=deck["token"])
        assert (await call(http, server, "GET", path))[0] == 404


@pytest.mark.parametrize("extension", ["json", "csv"])
async def test_an_export_reads_back_and_its_name_stays_text(http, server, extension):
    file = deck_file("=1+1", name='Café "x"\r\n/../Set-Cookie: a')
    deck = await saved(http, server, file)
    async with http.get(f"{server.url}/decks/{deck['id']}/export.{extension}") as response:
        assert read_bytes(await response.read()).deck.situations == read_bytes(file).deck.situations
        assert response.headers["Content-Disposition"].endswith(
            f"''Caf%C3%A9%20%20x%20%20%20..%20Set-Cookie%20%20a.{extension}"
        )


@pytest.mark.parametrize(
    ("limit", "value", "code"),
    [
        ("MOST_SAVED_DECKS", 1, "decks_full"),
        ("MOST_STORED_BYTES", 300, "decks_full"),
        ("NEW_DECKS", Rate(1, 0), "too_many_decks"),
        ("NEW_BYTES", Rate(300, 0), "too_many_decks"),
    ],
)
async def test_past_a_limit_nothing_more_is_saved_but_what_is_saved_still_plays(
    http, tmp_path, monkeypatch, limit, value, code
):
    monkeypatch.setattr(library, limit, value)
    with running_server(tmp_path) as server:
        deck = await saved(http, server, deck_file("one"))
        assert (await call(http, server, "POST", "/api/decks", deck_file("two")))[1]["code"] == code
        assert (await choose(http, server, await Client.host(http, server.url, CRAP, "Ann"), deck["id"]))[
            0
        ] == 200


async def test_the_host_mixes_decks_with_no_text_twice_and_plays_them(http, server):
    host, guest, _ = await table_of(http, server.url, CRAP, 3)
    first = await saved(http, server, deck_file("goose", 30))
    path = f"/api/rooms/{host.code}/decks"
    _, lent = await call(http, server, "POST", path, deck_file("GOOSE", 40, "Lent"), host.token)
    assert (await call(http, server, "POST", path, deck_file("x"), guest.token))[0] == 403
    assert (await choose(http, server, guest, first["id"]))[0] == 403

    await choose(http, server, host, first["id"])
    await host.until(lambda: host.table.decks)
    assert host.table.cards_missing == 6
    await choose(http, server, host, first["id"], lent["id"])
    await host.start()
    assert [source.name for source in host.table.decks] == ["Ours", "Lent"]
    assert host.table.deck_size == 40
    assert all(text.lower().startswith("goose") for text in texts_in_hand(host))


async def test_a_deleted_deck_cannot_be_chosen_and_does_not_block_others(http, server):
    host = await Client.host(http, server.url, CRAP, "Ann")
    assert (await choose(http, server, host, CRAP, "0123456789abcdef"))[1]["code"] == "no_deck"
    assert (await choose(http, server, host, "0123456789abcdef", CRAP))[0] == 200


async def test_the_servers_own_deck_is_chosen_in_every_new_room_and_filled_up(http, tmp_path):
    deck = Deck("House", ("A goose.",), ("Run.",))
    with running_server(tmp_path, decks=(deck,), timing=NO_WAITS) as server:
        host, _ = await table_of(http, server.url, CRAP, 2)
        _, offered = await call(http, server, "GET", f"/api/rooms/{host.code}/decks", token=host.token)
        assert [entry["id"] for entry in offered["decks"]] == [
            CRAP,
            "family",
            "work",
            "after-dark",
            host.table.decks[0].id,
        ]
        await host.start()
        assert len(texts_in_hand(host)) == 5


async def test_a_game_goes_on_while_every_worker_is_stuck(http, server, monkeypatch):
    monkeypatch.setattr(workers, "COMMAND", [sys.executable, "-c", "import time; time.sleep(99)"])
    host, _ = await table_of(http, server.url, CRAP, 2)
    sent = [
        asyncio.create_task(call(http, server, "POST", "/api/decks", deck_file("x")))
        for _ in range(workers.MOST_WAITING_PER_ADDRESS + 1)
    ]
    (refused,), waiting = await asyncio.wait(sent, return_when=asyncio.FIRST_COMPLETED)
    assert refused.result()[1]["code"] == "decks_busy"
    await host.start()
    assert (await call(http, server, "GET", f"/api/decks/{CRAP}"))[0] == 200
    assert not any(upload.done() for upload in waiting)
    for upload in waiting:
        upload.cancel()


async def test_a_worker_that_takes_too_long_is_stopped(http, server, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(workers, "SECONDS", 0)
        assert "too long" in (await call(http, server, "POST", "/api/decks", deck_file("x")))[1]["message"]
    await saved(http, server, deck_file("x"))


async def test_a_large_deck_prints_in_parts_and_its_text_stays_text(http, server):
    deck = await saved(http, server, deck_file("<i>", 300))
    async with http.get(f"{server.url}/print/{deck['id']}?part=99") as response:
        page = await response.text()
    assert page.count('class="print-card"') == 30
    assert "&lt;i&gt; reactions 299" in page


@pytest.mark.parametrize(("count", "shown"), [(40, "40"), (5000, "5,000")])
async def test_printed_rules_count_the_cards_of_their_own_deck(http, server, count, shown):
    deck = await saved(http, server, deck_file("goose", count))
    async with http.get(f"{server.url}/print/{deck['id']}") as response:
        page = await response.text()
    assert f"There are {shown} cards" in page
    assert page.count('class="print-card"') == min(count, 270)


async def preview(http, server, files, **options):
    options["files"] = [{"name": name, "size": len(data)} for name, data in files.items()]
    body = json.dumps(options).encode() + b"\n" + b"".join(files.values())
    return (await call(http, server, "POST", "/api/decks/read", body))[1]


async def test_an_upload_of_several_files_asks_about_the_one_that_is_unsure(http, server):
    files = {"black.txt": b"I fear _.", "more.txt": b"Bees.\nSoup."}
    assert "--half" in (await preview(http, server, files))["message"]
    asked = await preview(http, server, files, ask=True)
    assert [(part["file"], part["question"]) for part in asked["parts"]] == [
        ("black.txt", None),
        ("more.txt", "half"),
    ]
    assert asked["deck"]["reactions"] == ["Bees.", "Soup."]
    settled = await preview(http, server, files, choices=[{"part": 1, "half": "situation"}])
    assert settled["deck"]["situations"] == ["I fear ____.", "Bees.", "Soup."]


async def test_a_save_over_a_newer_one_is_refused_unless_it_names_no_version(http, server):
    deck = await saved(http, server, deck_file("first"))
    path, token = f"/api/decks/{deck['id']}", deck["token"]
    over_first = f"{path}?version={deck['version']}"
    _, second = await call(http, server, "PUT", over_first, deck_file("second"), token)
    status, refusal = await call(http, server, "PUT", over_first, deck_file("third"), token)
    assert (status, refusal["code"]) == (409, "deck_changed")
    assert (await call(http, server, "GET", path))[1]["version"] == second["version"]
    # Its answer may have been lost, so the same save may come again.
    assert (await call(http, server, "PUT", over_first, deck_file("second"), token))[0] == 200
    assert (await call(http, server, "PUT", path, deck_file("third"), token))[0] == 200


async def test_a_lobby_follows_a_deck_that_is_mended_elsewhere(http, server):
    host, _ = await table_of(http, server.url, CRAP, 2)
    deck = await saved(http, server, deck_file("old", 3))
    await choose(http, server, host, deck["id"])
    await call(http, server, "PUT", f"/api/decks/{deck['id']}", deck_file("new", 50), deck["token"])
    await host.until(lambda: host.table.deck_size == 50)


async def test_a_deck_mended_during_a_game_is_played_in_the_next(http, server):
    host, _ = await table_of(http, server.url, CRAP, 2)
    deck = await saved(http, server, deck_file("old", 50))
    await choose(http, server, host, deck["id"])
    await host.start()
    await call(http, server, "PUT", f"/api/decks/{deck['id']}", deck_file("new", 50), deck["token"])
    await host.send(c.End(host.play.number))
    await host.start()
    await host.until(lambda: host.hands and all(text.startswith("new") for text in texts_in_hand(host)))


async def test_a_game_draws_only_mild_cards_from_a_large_deck_that_has_few(http, server):
    cards = [{"situation": f"Spicy {n}.", "reaction": f"Run {n}.", "mild": False} for n in range(20_000)]
    cards += [{"situation": f"Mild {n}.", "reaction": f"Walk {n}."} for n in range(40)]
    deck = await saved(http, server, io.BytesIO(json.dumps({"cards": cards}).encode()))
    host, _ = await table_of(http, server.url, CRAP, 2)
    await choose(http, server, host, deck["id"])
    await host.send(c.Configure(options={"mild": True}))
    await host.start()
    assert [text[:4] for text in texts_in_hand(host)] == ["Mild"] * 5


async def stalled_upload(server, size):
    reader, writer = await asyncio.open_connection("127.0.0.1", int(server.url.rpartition(":")[2]))
    writer.write(
        b"POST /api/decks HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 99999\r\n\r\n" + b"x" * size
    )
    await writer.drain()
    return reader, writer


async def test_stalled_uploads_block_nobody_and_the_oldest_makes_room(http, server, monkeypatch):
    monkeypatch.setattr(uploads, "MOST_ARRIVING", 20 * 1000)
    stalled = [await stalled_upload(server, 1000) for _ in range(20)]
    try:
        assert (await call(http, server, "GET", f"/api/decks/{CRAP}"))[0] == 200
        deck = await saved(http, server, deck_file("goose"))
        assert (await call(http, server, "GET", f"/api/decks/{deck['id']}"))[0] == 200
        assert b" 400 " in await stalled[0][0].readline()
    finally:
        for _, writer in stalled:
            writer.close()


@pytest.mark.parametrize("pack", ["family", "work", "after-dark"])
async def test_each_pack_prints_with_a_blank_where_a_player_is_named(http, server, pack):
    async with http.get(f"{server.url}/print/{pack}") as response:
        page = await response.text()
    assert (page.count('class="print-card"'), page.count("________"), page.count("{player}")) == (250, 25, 0)
