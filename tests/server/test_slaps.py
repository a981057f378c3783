"""Slaps over real sockets. Each link is unmeasured and each time is long, so no test races the clock."""

import asyncio

import pytest
from msgspec.structs import replace

from slaphappy.room.timing import Timing
from tests.compatibility.released_client import table_of
from tests.server.running import running_server

SLAP = "slap-dem-cheeks"
# Rivals have this head start, so the verdict waits a good while for them.
HEAD_START = 1000


@pytest.fixture
async def table(http, tmp_path):
    """Three people who have just been shown Yoga Pants."""
    piles = (("yoga_pants", "peach"), ("melon",), ("banana",))
    deal = {SLAP: lambda setup: replace(setup, piles=piles, first=0)}
    with running_server(
        tmp_path, timing=Timing(lead_margin=0, longest_lead=0, patience=100), deal=deal
    ) as server:
        table = await table_of(http, server.url, SLAP, 3)
        for rival in table[1:]:
            await table[0].must("adjust", member=rival.view["me"]["id"], head_start=HEAD_START)
        await table[0].start()
        await table[0].act({"move": "flip"})
        for client in table:
            await client.until(lambda client=client: window_of(client))
        yield table


def window_of(client):
    return (client.view["play"] or {}).get("window", {}).get("id")


async def verdict(client):
    await client.until(lambda: "finish" in client.view["play"])
    return client.view["play"]["finish"]["claims"]


async def test_rivals_are_asked_and_one_cannot_answer_for_another(table):
    ann, bo, cy = table
    window, asks = window_of(ann), asyncio.Queue()
    bo.listeners.append(lambda message: message["t"] == "ask" and asks.put_nowait(message))
    await ann.must("slap", window=window, ms=900)
    ask = await asks.get()
    assert (ask["window"], ask["ms"]) == (window, 900 + HEAD_START)
    await bo.tell("quiet", window=window, ms=ask["ms"], members=[bo.view["me"]["id"], cy.view["me"]["id"]])
    await bo.must("back")
    await cy.must("slap", window=window, ms=950)
    assert [claim["seat"] for claim in await verdict(ann)] == [2, 0]


async def test_a_slap_sent_again_after_a_refresh_counts_once_and_wins(table):
    ann, bo, _ = table
    slap = {"id": 77, "window": window_of(ann), "ms": 900}
    await ann.must("slap", **slap)
    await ann.close()
    await ann.connect()
    await ann.must("slap", **slap)
    assert [claim["seat"] for claim in await verdict(bo)] == [0]


@pytest.mark.parametrize("ms", ["-5", "1e300", "null"])
async def test_a_senseless_time_counts_as_the_time_of_arrival(table, ms):
    bo = table[1]
    await bo.socket.send_str(f'{{"t":"slap","window":{window_of(bo)},"ms":{ms}}}')
    (claim,) = await verdict(bo)
    assert 100 <= claim["ms"] < 60_000


@pytest.mark.parametrize("ms", ["NaN", "Infinity", "1e999", '"soon"', "[]"])
async def test_a_time_that_is_no_number_is_refused_and_uses_up_no_slap(table, ms):
    bo, refusals = table[1], []
    bo.listeners.append(lambda message: message["t"] == "refusal" and refusals.append(message["code"]))
    await bo.socket.send_str(f'{{"t":"slap","window":{window_of(bo)},"ms":{ms}}}')
    await bo.must("slap", window=window_of(bo), ms=100)
    assert refusals == ["bad_message"]
    assert (await verdict(bo))[0]["seat"] == 1
