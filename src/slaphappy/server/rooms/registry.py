"""The rooms that this server holds in memory: opening them, loading them, and letting them go."""

import asyncio

from msgspec.structs import replace

from slaphappy.protocol.refusals import Refused
from slaphappy.room import orders
from slaphappy.room.decide import decide
from slaphappy.room.draft import Draft
from slaphappy.room.log.events import encode
from slaphappy.room.log.evolve import UNOPENED
from slaphappy.room.table.presence import Presence
from slaphappy.server.config import Config
from slaphappy.server.faults import log
from slaphappy.server.metrics import Metrics
from slaphappy.server.rooms import codes, keeping, loading, notes
from slaphappy.server.rooms.pulse import Pulse
from slaphappy.server.rooms.runner import Runner
from slaphappy.store.base import Conflict, Store


class Rooms:
    def __init__(self, store: Store, config: Config, metrics: Metrics) -> None:
        self._store, self._config, self._metrics = store, config, metrics
        self._runners: dict[str, Runner] = {}
        self._loading: dict[str, asyncio.Task[Runner]] = {}
        self._stopping = False
        self.pulse = Pulse(store.now, self._thaw)

    async def check_opening(self, command: orders.Open) -> None:
        """Refuse what `open` would, before any allowance is spent on it."""
        self._first_entry(command)
        if await self._store.count_rooms() >= self._config.limits.rooms:
            raise Refused("too_many_rooms")

    def _first_entry(self, command: orders.Open) -> bytes:
        now, config = self._store.now(), self._config
        return encode(
            decide(Draft(UNOPENED, now, Presence(now), config.timing, config.rng), 0, command).entry
        )

    async def open(self, command: orders.Open) -> Runner:
        while True:
            code = codes.new_code()
            try:
                await self._store.append(code, 1, self._first_entry(replace(command, code=code)))
            except Conflict:
                continue
            log.info("room %s: opened", code)
            return await self.get(code)

    async def get(self, typed: str) -> Runner:
        """The room with this code, or Refused."""
        if self._stopping:
            raise Refused("stopping")
        code = codes.as_typed(typed)
        runner = self._runners.get(code)
        if runner is None or runner.closed:
            if len(code) != codes.ROOM_CODE_LENGTH:
                raise Refused("no_room")
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            runner = await asyncio.shield(self._loading[code])
        runner.used_at = self._store.now()
        return runner

    async def _load(self, code: str) -> Runner:
        runner = Runner(code, self._store, self._config, self._metrics, self.pulse)
        try:
            # Watching comes first, so that nothing appended meanwhile is missed.
            await self._store.watch(code, runner)
            runner.start(await loading.load(self._store, code))
        except BaseException as error:
            self._metrics.damaged_rooms += isinstance(error, Refused) and error.code == "damaged"
            runner.close("no_room")
            raise
        finally:
            del self._loading[code]
        self._runners[code] = runner
        self._metrics.rooms = len(self._runners)
        return runner

    def _thaw(self) -> None:
        if self.any_game_on:
            log.info("The server stood still for a while, so its games go on from where they were.")
        for runner in self._runners.values():
            runner.thaw()

    @property
    def loaded(self) -> list[Runner]:
        return [runner for runner in self._runners.values() if not runner.closed]

    @property
    def any_game_on(self) -> bool:
        return any(runner.room.running and runner.audience.screens for runner in self._runners.values())

    def let_idle_go(self) -> None:
        idle_since = self._store.now() - self._config.limits.idle_seconds * 1000
        for runner in self._runners.values():
            if not runner.closed and runner.is_idle and runner.used_at < idle_since:
                runner.close("stopping")
        self._runners = {code: runner for code, runner in self._runners.items() if not runner.closed}
        self._metrics.rooms = len(self._runners)

    async def forget_old(self) -> None:
        for code in await keeping.forget_old(self._store, self._config):
            self._send_home(code)

    async def delete(self, code: str) -> None:
        await self._store.delete_room(code)
        log.info("room %s: deleted by its host", code)
        self._store.tell(code, encode(notes.Deleted()))
        self._send_home(code)

    def _send_home(self, code: str) -> None:
        if (runner := self._runners.get(code)) and not runner.closed:
            runner.close("no_room")

    def close(self) -> None:
        self._stopping = True
        for task in self._loading.values():
            task.cancel()
        for runner in self._runners.values():
            if not runner.closed:
                runner.close("stopping")
