"""Decks over HTTP: bringing, saving, choosing, exporting and printing them."""

from aiohttp import web

from slaphappy.server.context import CONTEXT
from slaphappy.server.http.decks import choosing, printing, saving
from slaphappy.server.http.decks.choosing import default_mix, load_mix
from slaphappy.server.http.decks.library import LIBRARY, Library

__all__ = ["default_mix", "load_mix", "setup"]


def setup(app: web.Application) -> None:
    library = app[LIBRARY] = Library(app[CONTEXT])
    if decks := app[CONTEXT].config.decks:
        # Mixed now, before there is a game to hold up.
        choosing.mix_of_offered(decks)
    app.add_routes([*saving.routes, *choosing.routes, *printing.routes])

    async def stop_workers(_: web.Application) -> None:
        library.workers.close()

    app.on_shutdown.append(stop_workers)
