"""Receiving files. They share an amount of memory, not a line, so a stalled one blocks nobody."""

import asyncio
from dataclasses import dataclass

from aiohttp import web

from slaphappy.decks.limits import MEGABYTE, TOO_BIG
from slaphappy.protocol.refusals import Refused
from slaphappy.server.context import context_of

MOST_ARRIVING = 100 * MEGABYTE


@dataclass(eq=False)
class _Upload:
    deadline: asyncio.Timeout
    size: int = 0


class Uploads:
    def __init__(self) -> None:
        self._arriving: list[_Upload] = []

    async def receive(self, request: web.Request, most: int) -> list[bytes]:
        """The body, in the pieces in which it came."""
        too_large, pieces = Refused("too_large", message=str(TOO_BIG)), []
        if (request.content_length or 0) > most:
            raise too_large
        upload = _Upload(asyncio.timeout(context_of(request).config.limits.body_seconds))
        try:
            async with upload.deadline:
                self._arriving.append(upload)
                async for piece in request.content.iter_any():
                    pieces.append(piece)
                    upload.size += len(piece)
                    if upload.size > most:
                        raise too_large
                    self._make_room()
        except TimeoutError:
            raise Refused("bad_request", why="slow") from None
        finally:
            if upload in self._arriving:
                self._arriving.remove(upload)
        return pieces

    def _make_room(self) -> None:
        while sum(upload.size for upload in self._arriving) > MOST_ARRIVING:
            # The one that began longest ago is the likeliest to have stalled.
            oldest = next(upload for upload in self._arriving if upload.size > 0)
            self._arriving.remove(oldest)
            if not oldest.deadline.expired():
                oldest.deadline.reschedule(0)
