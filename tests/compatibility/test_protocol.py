"""A program written for the first release still works. If one of these fails, mend the server, not the test.

released_keys.json has each key that commit 8567513 sent, with its type, under the first test that meets it.
"""

import asyncio
import json
import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from harness.server import NO_WAITS
from slaphappy.server.config import Limits
from tests.compatibility.released_client import Client, new_session, table_of
from tests.server.running import running_server

CRAP, SLAP = "crap-or-slap", "slap-dem-cheeks"
RELEASED_KEYS = Path(__file__).with_name("released_keys.json")
PATIENT = replace(NO_WAITS, patience=1000)
DECK = {half: [f"{half} {number}" for number in range(60)] for half in ("situations", "reactions")}


def keys_in(value, path):
    if isinstance(value, dict):
        return {found for key, inner in value.items() for found in keys_in(inner, f"{path}.{key}")}
    if isinstance(value, list):
        return {f"{path} list"}.union(*(keys_in(inner, f"{path}[]") for inner in value))
    return {f"{path} {'number' if type(value) in (int, float) else type(value).__name__}"}


class Heard(set):
    def listen(self, *clients):
        for client in clients:
            client.listeners.append(lambda message: self.update(keys_in(message, message["t"])))
        return clients


@pytest.fixture
async def http():
    async with new_session() as session:
        yield session


@pytest.fixture
def heard(request):
    yield (keys := Heard())
    assert set(json.loads(RELEASED_KEYS.read_bytes())[request.node.name]) - keys == set()


def id_of(client):
    return client.view["me"]["id"]


def member(client, name):
    return next(one for one in client.view["table"]["members"] if one["name"] == name)


async def do(client, move, **more):
    """Make this move as soon as it is offered. `back` is a way to have caught up with the table."""
    await client.must("back")
    await client.until(lambda: any(action["move"] == move for action in client.actions))
    action = next(action for action in client.actions if action["move"] == move)
    assert await client.act(action | more) is None


async def play_out(client):
    while True:
        await client.until(lambda: client.actions or client.is_over)
        if client.is_over:
            return
        await client.act(client.actions[0])


async def test_every_command_of_the_lobby(http, tmp_path, heard):
    with running_server(tmp_path, timing=PATIENT) as server:
        host, guest, third = heard.listen(*await table_of(http, server.url, CRAP, 3))
        look = min(set(range(12)) - {one["look"] for one in third.view["table"]["members"]})
        await guest.must("restyle", name="Zoë", look=look)
        await guest.must("add_card", half="reaction", text="Kept")
        await guest.must("add_card", half="situation", text="Dropped")
        await guest.must("drop_card", half="situation", text="Dropped")
        assert guest.view["me"]["cards"] == [["reaction", "Kept"]]
        await third.must("watch", watching=True)
        await third.must("request_seat", member=2)
        await host.must("answer_request", member=3, allow=False)
        await host.must("add_bot", level="easy")
        await host.must("adjust", member=4, level="hard", head_start=50)
        await host.must("order_seats", seats=[4, 2, 1])
        settings = {"game": SLAP, "options": {"wrong_slap": "sit_out"}, "pace": "frantic", "first": 2}
        settings |= {"clock_minutes": 5, "timer_seconds": 60, "top_up": True}
        await host.must("configure", **settings)
        await host.must("add_local", name="Lodger")
        await host.must("configure", locked=True)
        assert host.view["table"].items() >= (settings | {"seats": [4, 2, 1, 5], "locked": True}).items()
        assert (member(host, "Zoë")["look"], member(host, "Lodger")["device"]) == (look, 1)
        assert host.view["table"]["members"][3].items() >= {"level": "hard", "head_start": 50}.items()

        await host.must("hand_over", member=2)
        assert (await host.send("add_bot"))["code"] == "host_only"
        assert (await host.send("no_such_command"))["code"] == "bad_message"
        await guest.must("remove", member=3)
        await third.until(lambda: third.closed)
        assert third.bye == "unknown_token"
        await host.tell("leave")
        await guest.until(lambda: 1 not in guest.view["table"]["seats"])


async def test_crap_or_slap_with_written_cards_likes_and_a_latecomer(http, tmp_path, heard):
    deal = {CRAP: lambda setup: replace(setup, blank_cards=tuple(range(len(setup.faces))))}
    with running_server(tmp_path, timing=PATIENT, deal=deal) as server:
        table = judge, bo, cy = heard.listen(*await table_of(http, server.url, CRAP, 3))
        options = {"target": 4, "likes": True, "blanks": True, "redraw": True, "mild": True}
        await judge.must("configure", first=1, options=options)
        await judge.start()
        await bo.until(lambda: bo.view["play"])
        refusal = await bo.act({"move": "lead", "choice": bo.view["hands"][0]["view"]["hand"][0]["card"]})
        assert (refusal["code"], refusal["rule"][0]) == ("illegal", "C")
        assert refusal["message"].endswith(".")

        await do(judge, "lead", text="My own card")
        assert judge.view["play"]["view"]["led"] == "My own card"
        (late,) = heard.listen(await Client.join(http, server.url, judge.code, "Late"))
        await late.must("deal_me_in")
        await do(bo, "answer", text="Bo's answer")
        await do(cy, "answer", text="Cy's answer")
        for _ in range(2):
            await do(judge, "turn_over")
        await do(bo, "like")
        await do(judge, "pick")
        await judge.must("pause", paused=True)
        await judge.must("pause", paused=False)
        await asyncio.gather(*map(play_out, (*table, late)))
        play = judge.view["play"]
        assert play["view"]["points"][play["result"]["winner"]] == 4
        assert play["result"]["recap"]["crowd_favourite"]
        await judge.must("to_lobby")
        assert judge.view["play"] is None


async def test_crap_or_slap_by_vote_with_a_skip_and_a_seat_taken_over(http, tmp_path, heard):
    with running_server(tmp_path, timing=PATIENT) as server:
        host, bo, cy = heard.listen(*await table_of(http, server.url, CRAP, 3))
        await host.must("configure", first=2, options={"target": 2, "vote": True, "audience": True})
        await host.start()
        await host.must("skip", stage=host.view["play"]["stage"], seat=1)
        await bo.must("back")
        await cy.must("leave")
        (late,) = heard.listen(await Client.join(http, server.url, host.code, "Late"))
        await late.must("take_seat", seat=2)
        await asyncio.gather(*map(play_out, (host, bo, late)))
        assert host.view["play"]["result"]["winner"] is not None
        await host.must("remove", member=id_of(late))
        await host.start()
        await host.must("end", game=2)
        assert host.view["play"]["result"]["winner"] is None


async def test_slap_dem_cheeks_with_pings_slaps_and_a_paddle(http, tmp_path, heard):
    piles = (("peach", "paddle", *["melon", "banana"] * 4), ("peach", *["cherry", "peach"] * 4))
    deal = {SLAP: lambda setup: replace(setup, piles=piles, first=0)}
    with running_server(tmp_path, timing=PATIENT, deal=deal) as server:
        table = ann, bo = heard.listen(*await table_of(http, server.url, SLAP, 2))
        await ann.must("configure", clock_minutes=60)
        await ann.must("adjust", member=2, head_start=1000)
        await ann.start()
        await bo.tell("ping", c=1.5)
        await bo.socket.send_str("")
        await bo.tell("ping", c=2.5, echo=0, held=1)
        await do(ann, "flip")
        await do(bo, "flip")
        window = bo.view["play"]["window"]["id"]
        await ann.must("slap", window=window, ms=900, member=1)
        await bo.tell("quiet", window=window, ms=60_000, members=[2])
        await ann.until(lambda: "finish" in ann.view["play"])
        assert ann.view["play"]["finish"]["claims"][0]["seat"] == 0
        refusal = await bo.send("slap", window=window - 1, ms=None)
        assert (refusal["code"], refusal["rule"]) == ("too_slow", "S8")

        await do(ann, "flip")
        await do(ann, "paddle", said=True)
        await ann.must("last_call", game=1)
        await asyncio.gather(*map(play_out, table))
        record = json.loads(await bo.record())
        assert next(move["said"] for move in record["moves"] if move["move"] == "paddle") is True
        assert ann.view["play"]["result"]["winner"] is not None


async def test_slap_dem_cheeks_with_special_cards_an_early_flip_and_an_idle_player(http, tmp_path, heard):
    piles = (("cheek_peek", "plus2", *["melon"] * 4), ("bouncer", *["cherry", "peach"] * 4))
    deal = {SLAP: lambda setup: replace(setup, piles=piles, first=0)}
    with running_server(tmp_path, timing=replace(PATIENT, relaxed=60_000), deal=deal) as server:
        ann, bo = heard.listen(*await table_of(http, server.url, SLAP, 2))
        await ann.must("configure", options={"wrong_slap": "sit_out"})
        await ann.start()
        for client in (ann, bo, ann, bo):
            await do(client, "flip")
        await ann.must("slap", window=bo.view["play"]["window"]["id"], ms=200)
        await ann.must("end", game=1)

        piles = (("peach",) * 3, ("melon",) * 3)
        await ann.must("configure", pace="relaxed")
        await ann.start()
        await do(ann, "flip")
        await do(bo, "flip")
        assert bo.view["play"]["ready"] == 1
    with running_server(tmp_path / "idle", timing=replace(NO_WAITS, patience=0.001)) as server:
        ann, _ = heard.listen(*await table_of(http, server.url, SLAP, 2))
        await ann.must("add_bot")
        await ann.start()
        await ann.until(lambda: "asleep" in ann.view["play"])


async def test_every_route(http, tmp_path, heard):
    async def call(method, route, token="", status=200, **body):
        url = server.url + route.format(**names)
        async with http.request(
            method, url, headers={"Authorization": f"Bearer {token}"}, **body
        ) as response:
            answer = await response.json()
            assert response.status == status, answer
        heard.update(keys_in(answer, f"{method} {route} {status} "))
        return answer

    names = {}
    with running_server(tmp_path, timing=PATIENT) as server:
        await call("POST", "/api/decks/read", data='{"name": "Ours"}\n' + json.dumps(DECK))
        deck = await call("POST", "/api/decks", json=DECK)
        room = await call("POST", "/api/rooms", json={"game": CRAP, "name": "Ann", "password": "one"})
        names, token = {"id": deck["id"], "code": room["code"]}, room["token"]
        await call("PUT", "/api/decks/{id}", deck["token"], json=DECK)
        assert (await call("GET", "/api/decks/{id}", deck["token"]))["owned"]

        await call("POST", "/api/rooms/{code}/password", token, json={"password": "two"})
        assert (await call("GET", "/api/rooms/{code}"))["needs_password"]
        refusal = await call("POST", "/api/rooms/{code}/join", status=403, json={"name": "Bo"})
        assert (refusal["code"], refusal["message"]) == (
            "wrong_password",
            "That is not this room's password.",
        )
        await call("POST", "/api/rooms/{code}/join", json={"name": "Bo", "password": "two"})
        await call("POST", "/api/rooms/{code}/join", json={"kind": "screen", "password": "two"})
        await call("GET", "/api/rooms/{code}/invite", token)
        await call("GET", "/api/rooms/{code}/decks", token)
        lent = await call("POST", "/api/rooms/{code}/decks", token, json=DECK)
        await call("PUT", "/api/rooms/{code}/decks", token, json={"ids": [CRAP, lent["id"]]})
        question = {"question": "does the dummy get points", "room": room["code"]}
        answered = await call("POST", f"/api/rules/{CRAP}/ask", token, json=question)
        assert answered["links"][0]["number"] == "C13"
        vague = await call("POST", f"/api/rules/{CRAP}/ask", token, json={"question": "cards"})
        assert vague["others"]

        await call("POST", "/api/rooms/{code}/rescue", json={})
        code = re.search(r"\w{4}-\w{4}", server.announced[0])[0]
        token = (await call("POST", "/api/rooms/{code}/rescue", json={"code": code}))["token"]
        (host,) = heard.listen(Client(http, server.url, room["code"], token))
        await (await host.connect()).start()
        await call("GET", "/api/rooms/{code}/records/1", token, status=404)
        await host.must("end", game=1)
        await call("GET", "/api/rooms/{code}/records/1", token)
        await call("DELETE", "/api/decks/{id}", deck["token"])
        await call("GET", "/api/decks/{id}", status=404)


async def test_commands_sent_again_count_once_at_the_depth_that_a_socket_allows(http, tmp_path):
    limits = Limits()
    commands = [("add_bot", {}), *(("restyle", {"name": f"Name {n}"}) for n in range(1, limits.unanswered))]

    async def send_all():
        sending = (host.must(kind, id=id_, **fields) for id_, (kind, fields) in enumerate(commands, 1))
        await asyncio.gather(*sending)
        return host.view["seq"]

    with running_server(tmp_path, timing=PATIENT, limits=limits) as server:
        host = await Client.host(http, server.url, SLAP)
        seq = await send_all()
        await host.close()
        await host.connect()
        assert await send_all() == seq
    with running_server(tmp_path, timing=PATIENT, limits=limits) as server:
        host = await Client(http, server.url, host.code, host.token).connect()
        assert await send_all() == seq
    assert [one["kind"] for one in host.view["table"]["members"]] == ["person", "bot"]
    assert member(host, "Name 63")
