"""A room's decks as one: mixing them, keeping up with their owners' edits, and drawing a game's cards."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import lru_cache

from aiohttp import web

from slaphappy.decks import BadDeck, stored
from slaphappy.engine.deck import Deck
from slaphappy.games import GAMES
from slaphappy.protocol.refusals import Refused
from slaphappy.room.orders import UseMix
from slaphappy.room.table.settings import Mix, Source
from slaphappy.server import deck_jobs as jobs
from slaphappy.server.context import Context
from slaphappy.server.http.decks.library import Found, Library, offered
from slaphappy.server.http.decks.workers import SMALL
from slaphappy.server.rooms.runner import Runner
from slaphappy.store.base import Unavailable

# Of each half, more than the longest game at a full table can draw.
DRAWN = 2_100


async def default_mix(context: Context) -> Mix | None:
    """What a new room starts with: the decks that the server was started with."""
    if not context.config.decks:
        return None
    ids, mixed = mix_of_offered(context.config.decks)
    sources = tuple(map(Source, ids, mixed.sources))
    return Mix(
        sources,
        await context.store.put_cards(mixed.data),
        mixed.halves,
        mixed.mild_halves,
        mixed.fingerprints,
    )


@lru_cache(maxsize=4)
def mix_of_offered(decks: tuple[Deck, ...]) -> tuple[list[str], jobs.Outcome]:
    packed = offered(decks)
    blend = jobs.Blend([len(data) for data in packed.values()])
    return [entry.id for entry in packed], jobs.do(blend, b"".join(packed.values()))


class Mixes:
    def __init__(self, context: Context, library: Library) -> None:
        self._context, self._library = context, library
        self._refreshing: dict[Runner, asyncio.Task[None]] = {}

    async def blend(self, ids: list[str], put: Callable[[bytes], Awaitable[str]]) -> Mix:
        found: dict[str, Found] = {}
        for deck_id in ids:
            try:
                found[deck_id] = await self._library.find(deck_id)
            except Refused:
                # One that was deleted since it was chosen must not stop the host from choosing others.
                if deck_id == ids[-1]:
                    raise
            if sum(len(deck.data) for deck in found.values()) > 2 * jobs.MOST_STORED_BYTES:
                raise BadDeck(jobs.TOO_MUCH)
        data = [deck.data for deck in found.values()]
        mixed = await self._library.workers.do(jobs.Blend(list(map(len, data))), data)
        # A deck that is played alone takes no more room than it has already, so no limit applies.
        digest = await (self._context.store.put_cards if mixed.data in data else put)(mixed.data)
        sources = tuple(map(Source, found, mixed.sources, (deck.version for deck in found.values())))
        return Mix(sources, digest, mixed.halves, mixed.mild_halves, mixed.fingerprints)

    def refresh_lobbies(self, deck_id: str) -> None:
        """After a save. A room that is playing, or is on another server, catches up at its next start."""
        for runner in self._context.rooms.loaded:
            mix = runner.room.table.settings.mix
            if mix and not runner.room.running and any(source.id == deck_id for source in mix.sources):
                self._refreshed(runner)

    async def deck_for(self, runner: Runner) -> Deck | None:
        """What a game that starts now deals from, or None if that is no longer stored."""
        if runner.room.table.settings.mix:
            await asyncio.shield(self._refreshed(runner))
        settings = runner.room.table.settings
        game = GAMES[settings.game]
        data = await self._context.store.cards(settings.mix.digest) if settings.mix and game.decks else None
        if not data or not game.decks:
            return None
        try:
            if len(data) >= SMALL:
                spicy = Deck("", ("",), ("",), frozenset([""]))
                mild = not game.decks.usable(spicy, settings.options_for(game)).size
                draw = jobs.Draw(
                    DRAWN, dict(runner.room.seen), mild, self._context.config.rng.getrandbits(60)
                )
                data = (await self._library.workers.do(draw, [data])).data
            return stored.unpack(data)
        except BadDeck:
            return None

    def _refreshed(self, runner: Runner) -> asyncio.Task[None]:
        if runner not in self._refreshing:
            task = self._refreshing[runner] = asyncio.create_task(self._refresh(runner))
            task.add_done_callback(lambda _: self._refreshing.pop(runner))
        return self._refreshing[runner]

    async def _refresh(self, runner: Runner) -> None:
        # If the decks cannot be mixed again, the room plays the copy that it has.
        with suppress(Refused, BadDeck, Unavailable, ChildProcessError):
            while (old := runner.room.table.settings.mix) and await self._is_stale(old):
                mix = await self.blend([source.id for source in old.sources], self._library.keep)
                if runner.room.table.settings.mix == old:
                    await runner.request(runner.room.table.host, UseMix(mix))

    async def _is_stale(self, mix: Mix) -> bool:
        for source in mix.sources:
            if (saved := await self._context.store.deck(source.id)) and saved.digest != source.version:
                return True
        return False


MIXES = web.AppKey("mixes", Mixes)
