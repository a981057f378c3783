"""Long polling as a line, and what the host is told about a proxy that is wrongly set up."""

import asyncio
import itertools
import json
from dataclasses import replace

import pytest

from harness.server import NO_LIMITS
from slaphappy.server.config import Rate
from tests.server.running import running_server
from tests.server.wire import ask, open_room
from tests.store.fixtures import eventually


class Poller:
    async def open(self, http, server):
        self.code, self.token = await open_room(http, server.url)
        self.http, self.url = http, f"{server.url}/api/rooms/{self.code}/line"
        self.key, self.numbers = (await ask(http, "POST", self.url, {}))[1]["line"], itertools.count()
        return self

    async def greet(self):
        await self.until("view", {"t": "hello", "token": self.token})
        return self

    def post(self, *messages, n=None, **more):
        body = {
            "n": next(self.numbers) if messages and n is None else n or 0,
            "messages": list(map(json.dumps, messages)),
            **more,
        }
        return asyncio.create_task(self._answer(body))

    async def _answer(self, body):
        _, answer = await ask(self.http, "POST", self.url, body, self.key)
        return answer | {"messages": list(map(json.loads, answer.get("messages", ())))}

    async def until(self, kind, *messages):
        """Poll for the first message of this kind."""
        for _ in range(20):
            answer, messages = await self.post(*messages), ()
            if found := [message for message in answer["messages"] if message["t"] == kind]:
                return found[0]
        pytest.fail(f"no {kind} came")


async def test_requests_that_overtake_each_other_are_heard_in_order(http, server):
    line = await (await Poller().open(http, server)).greet()
    first, second = next(line.numbers), next(line.numbers)
    early = line.post({"t": "ping", "c": 2}, n=second)
    await asyncio.wait([early], timeout=0.2)
    late = line.post({"t": "ping", "c": 1}, n=first)
    await asyncio.wait([early, late], return_when=asyncio.FIRST_COMPLETED)
    closing = line.post(close=True)
    answers = sorted(
        await asyncio.gather(early, late, closing), key=lambda answer: (answer["n"], "closed" in answer)
    )
    assert [message["c"] for answer in answers for message in answer["messages"] if "c" in message] == [1, 2]
    assert answers[-1]["closed"]
    await eventually(lambda: server.context.metrics.sockets == 0)


async def test_a_wrong_token_gets_its_goodbye_and_an_unknown_key_is_refused(http, server):
    line = await Poller().open(http, server)
    assert (await line.until("bye", {"t": "hello", "token": "wrong"}))["code"] == "unknown_token"
    assert (await ask(http, "POST", line.url, {}, "wrong"))[0] == 410


@pytest.mark.parametrize(
    "poll",
    [{"n": 0, "messages": ["{}"]}, {"n": 1000, "messages": ["{}"]}, {"n": 1, "messages": ["x" * 9000]}],
    ids=["repeated", "far ahead", "large"],
)
async def test_a_request_out_of_bounds_ends_the_line(http, server, poll):
    line = await (await Poller().open(http, server)).greet()
    assert (await ask(http, "POST", line.url, poll, line.key))[1]["closed"]


async def test_a_line_that_answers_probes_lives_and_one_that_stops_asking_is_dropped(http, tmp_path):
    with running_server(tmp_path, limits=replace(NO_LIMITS, silent_seconds=1)) as server:
        line = await (await Poller().open(http, server)).greet()
        assert [(await line.post()).get("closed") for _ in range(4)] == [None] * 4
        await eventually(lambda: server.context.metrics.dropped == {"silent": 1})


async def test_fetching_uses_up_no_allowance_but_a_flood_does(http, tmp_path):
    with running_server(tmp_path, limits=replace(NO_LIMITS, messages=Rate(5, 0))) as server:
        line = await (await Poller().open(http, server)).greet()
        for number in range(10):
            await ask(http, "POST", f"{server.url}/api/rooms/{line.code}/join", {"name": f"Guest {number}"})
            assert await line.until("view")
        assert (await line.until("bye", *[{"t": "ping", "c": 0}] * 5))["code"] == "flood"


async def test_the_host_is_told_once_of_a_proxy_that_drops_the_upgrade_header(http, server, caplog):
    for _ in range(3):
        (await http.get(f"{server.url}/ws/AAAAA")).release()
        await (await Poller().open(http, server)).greet()
    (told,) = caplog.messages
    assert "no Upgrade header" in told


async def test_the_host_is_told_once_that_screens_poll_even_if_no_socket_ever_came(http, server, caplog):
    for _ in range(2):
        await (await Poller().open(http, server)).greet()
    (told,) = caplog.messages
    assert "could not open a WebSocket" in told


async def test_the_host_is_told_once_of_a_proxy_that_changes_the_host_header(http, server, caplog):
    for method, path in [("POST", "/api/rooms"), ("GET", "/ws/AAAAA")] * 2:
        async with http.request(
            method, server.url + path, headers={"Origin": "https://games.test"}
        ) as answer:
            assert answer.status == 403
    (told,) = caplog.messages
    assert all(part in told for part in ("https://games.test", f"127.0.0.1:{server.port}", "--public-url"))
