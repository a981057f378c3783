"""Seeded malformed and out-of-turn messages of every type."""

import json
import random
from typing import get_args

import msgspec
import pytest

from slaphappy.protocol.messages import Incoming
from tests.compatibility.released_client import Client, table_of

ODD = [
    None,
    True,
    -1,
    2**53,
    2**70,
    1e308,
    -1e308,
    0.5,
    "",
    "\x00",
    "\ud800",
    "x" * 400,
    [],
    [1],
    {},
    {"move": 1},
]
MOVES = [
    "flip",
    "slap",
    "wedgie",
    "paddle",
    "lead",
    "answer",
    "turn_over",
    "pick",
    "vote",
    "like",
    "redraw",
    "count",
]
# These would end the sender's part in the test, so they are only sent malformed.
PARTING = {"leave", "remove", "answer_request"}


def plausible(field, client, rng):
    """A value of the right type, and often the right value, so that the message gets past decoding."""
    play = client.view["play"] or {}
    action = {
        "move": rng.choice(MOVES),
        "choice": rng.choice([None, -1, 0, 1, 2, 99]),
        "text": rng.choice(["", "hi"]),
    }
    choices = {
        "stage": [play.get("stage", 0)],
        "window": [play.get("window", {}).get("id", 0)],
        "action": [action, rng.choice(client.actions or [action])],
        "after": [client.view["table"]["games_begun"]],
        "game": [play.get("number", 0), "crap-or-slap", "slap-dem-cheeks"],
        "options": [
            {"target": rng.randrange(-2, 24), "vote": True, "likes": True, "blanks": True, "redraw": True}
        ],
        "half": ["situation", "reaction"],
        "level": ["easy", "hard"],
        "pace": ["frantic"],
        "seats": [client.view["table"]["seats"][::-1], [1, 1]],
        "members": [[1, 2, 3]],
        **dict.fromkeys(("name", "text", "token"), ("Zoë", "<b>", " ")),
        **dict.fromkeys(("watching", "allow", "paused", "locked", "top_up"), (True, False, False)),
    }
    return rng.choice(choices.get(field, range(5)))


def message_for(kind, client, rng):
    message = {"t": kind.__struct_config__.tag}
    for field in msgspec.structs.fields(kind):
        if field.name != "id" and (field.required or rng.random() < 0.3):
            message[field.name] = (
                rng.choice(ODD) if rng.random() < 0.15 else plausible(field.name, client, rng)
            )
    if message["t"] in PARTING:
        message["id"] = "no number"
    text = json.dumps(message)
    return text[: rng.randrange(len(text))] if rng.random() < 0.05 else text


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", ["crap-or-slap", "slap-dem-cheeks"])
async def test_nothing_crashes_and_no_other_room_notices(http, server, game, seed):
    rng, kinds = random.Random(seed), get_args(Incoming)
    neighbour = await Client.host(http, server.url, game)
    noticed = []
    neighbour.listeners.append(noticed.append)
    table = await table_of(http, server.url, game, 3)
    await table[0].start()
    table.append(await Client.join(http, server.url, table[0].code, "Spectator"))

    for _ in range(60):
        for kind in rng.sample(kinds, len(kinds)):
            client = rng.choice(table)
            await client.socket.send_str(message_for(kind, client, rng))
        await rng.choice(table).socket.send_bytes(rng.randbytes(20))
        for client in table:
            await client.send("back")

    assert noticed == []
    assert not any(client.closed for client in table)
    refusals = server.context.metrics.refusals
    assert refusals["bad_message"] and refusals["host_only"] and table[0].view["seq"] > 30
