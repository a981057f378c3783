"""Decks over HTTP."""

from aiohttp import web

from slaphappy.engine.deck import Deck
from slaphappy.room.settings import Mix
from slaphappy.server.context import Context
from slaphappy.store.base import Store


def setup(app: web.Application) -> None:
    pass


async def load_mix(store: Store, digest: str) -> Deck | None:
    return None


async def default_mix(context: Context) -> Mix | None:
    return None
