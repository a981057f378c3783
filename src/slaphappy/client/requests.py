"""Finding a room, and the requests round it."""

import re
from urllib.parse import urlsplit

import aiohttp
import msgspec

from slaphappy.protocol.bodies import Problem
from slaphappy.protocol.messages import Refusal
from slaphappy.protocol.refusals import Refused


def locate(room: str, server: str = "http://127.0.0.1:7527") -> tuple[str, str]:
    """The server's address and the room's code, from a room's link, or from its code on `server`."""
    link = re.match(r"(.+)/(?:r|tv)/([^/?#]+)[^?#]*(.*)", room.strip())
    return (root_of(link[1] + link[3]), link[2]) if link else (root_of(server), room.strip())


def root_of(server: str) -> str:
    """An address that a path can be added to, so a shared link's key moves to the front: `key:KEY@host`."""
    scheme, _, site = re.split("[?#]", server.strip())[0].rstrip("/").rpartition("://")
    key = re.search(r"[?&]key=(\w+)", server)
    return f"{scheme or 'https'}://key:{key[1]}@{site}" if key else f"{scheme or 'http'}://{site}"


def as_sent(url: str) -> str:
    """The key goes back into the query, where the server looks for it."""
    parts = urlsplit(url)
    if parts.username != "key":
        return url
    query = f"key={parts.password}&{parts.query}".rstrip("&")
    return parts._replace(netloc=parts.netloc.rpartition("@")[2], query=query).geturl()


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
    async with http.request(method, as_sent(url), data=data, headers=headers) as response:
        if not response.ok and response.content_type == "application/json":
            raise refused(msgspec.json.decode(await response.read(), type=Problem))
        response.raise_for_status()
        return await response.read()
