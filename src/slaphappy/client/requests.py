"""Finding a room, and the requests round it."""

import re

import aiohttp
import msgspec

from slaphappy.protocol.bodies import Problem
from slaphappy.protocol.messages import Refusal
from slaphappy.protocol.refusals import Refused


def locate(room: str, server: str = "http://127.0.0.1:7527") -> tuple[str, str]:
    """The server's address and the room's code, from a room's link, or from its code on `server`."""
    link = re.match(r"(\w+://)?(.+)/(?:r|tv)/([^/?#]+)", room.strip())
    return ((link[1] or "http://") + link[2], link[3]) if link else (server.rstrip("/"), room.strip())


def refused(why: Problem | Refusal) -> Refused:
    error = Refused(why.code, rule=why.rule, message=why.message)
    error.params = why.params
    return error


async def fetch(
    http: aiohttp.ClientSession, method: str, url: str, body: object = None, token: str = ""
) -> bytes:
    """The answer's body, or raises Refused. `body` is sent as JSON, unless it is bytes."""
    data = body if body is None or isinstance(body, bytes) else msgspec.json.encode(body)
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    async with http.request(method, url, data=data, headers=headers) as response:
        if not response.ok and response.content_type == "application/json":
            raise refused(msgspec.json.decode(await response.read(), type=Problem))
        response.raise_for_status()
        return await response.read()
