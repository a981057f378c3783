"""Decks over HTTP: bringing, saving, choosing, exporting and printing them."""

from aiohttp import web

from slaphappy.server.context import CONTEXT
from slaphappy.server.http.decks import choosing, printing, saving
from slaphappy.server.http.decks.library import LIBRARY, Library
from slaphappy.server.http.decks.mixes import MIXES, Mixes, default_mix, mix_of_offered

__all__ = ["MIXES", "default_mix", "setup"]


def setup(app: web.Application) -> None:
    library = app[LIBRARY] = Library(app[CONTEXT])
    app[MIXES] = Mixes(app[CONTEXT], library)
    if decks := app[CONTEXT].config.decks:
        # Mixed now, before there is a game to hold up.
        mix_of_offered(decks)
    app.add_routes([*saving.routes, *choosing.routes, *printing.routes])

    async def stop_workers(_: web.Application) -> None:
        library.workers.close()

    app.on_shutdown.append(stop_workers)
