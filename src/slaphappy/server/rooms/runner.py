"""The loop that runs one room: decide, commit, and only then show."""

import asyncio
from contextlib import suppress
from math import inf
from typing import NamedTuple

from slaphappy.engine.deck import Deck
from slaphappy.protocol import commands as c
from slaphappy.protocol.messages import Done, Quiet, Refusal, Trouble
from slaphappy.protocol.refusals import Refused
from slaphappy.room import orders
from slaphappy.room.decide import decide
from slaphappy.room.draft import Draft
from slaphappy.room.log import history
from slaphappy.room.log.events import encode
from slaphappy.room.state import Room
from slaphappy.server.config import Config
from slaphappy.server.faults import code_for, log
from slaphappy.server.metrics import Metrics
from slaphappy.server.rooms import loading, notes
from slaphappy.server.rooms.audience import Audience
from slaphappy.server.rooms.crowd import Crowd
from slaphappy.server.rooms.peers import Peers
from slaphappy.server.rooms.pulse import Pulse
from slaphappy.server.transport.screen import Screen
from slaphappy.store.base import Conflict, Damaged, Snapshot, Store, Unavailable

# Loading a room folds at most this many entries, however long its games were.
SNAPSHOT_EVERY = 200
RETRY_SECONDS = 0.25
REQUEST_SECONDS = 10
TICK = orders.Tick()


class Job(NamedTuple):
    by: int
    command: c.Command
    arrived: float
    # Who is told the outcome: a socket, a request, or nobody.
    screen: Screen | None = None
    reply: "asyncio.Future[Room] | None" = None
    deck: Deck | None = None


class Runner:
    def __init__(self, code: str, store: Store, config: Config, metrics: Metrics, pulse: Pulse) -> None:
        self.code, self._store, self._config, self._metrics = code, store, config, metrics
        self._pulse = pulse
        self.room: Room
        self.audience = Audience(config.timing)
        self.peers = Peers(store, code)
        self._crowd = Crowd(store, code, self.audience, self.peers.presence.laughter, config.limits)
        self.used_at = store.now()
        self.closed = False
        self._loop = asyncio.get_running_loop()
        self._inbox: list[Job] = []
        self._task: asyncio.Task[None] | None = None
        self._sleep: asyncio.Future[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = inf
        self._poked = self._behind = self._lost_race = self._trouble = False
        self._snapshot_seq = 0

    def start(self, room: Room) -> None:
        self.room, self._snapshot_seq = room, room.seq - room.seq % SNAPSHOT_EVERY
        self._task = asyncio.create_task(self._run())

    @property
    def is_idle(self) -> bool:
        return not self.audience.screens and not self._inbox

    def close(self, code: str) -> None:
        self.closed = True
        self._store.unwatch(self.code)
        self.audience.dismiss(code)
        for job in self._inbox:
            if job.reply and not job.reply.done():
                job.reply.set_exception(Refused(code))
        if self._timer:
            self._timer.cancel()
        if self._task:
            self._task.cancel()
        # A cancelled task keeps its frame, which would keep the room until the collector's next full run.
        self._task = self._timer = None
        self._inbox.clear()

    # What screens and requests ask

    def submit(self, job: Job) -> None:
        self._inbox.append(job)
        self._rouse()

    def obey_aside(self, screen: Screen, aside: c.Aside) -> None:
        try:
            self._crowd.obey(self.room, screen, aside)
        except Refused as refusal:
            self._refuse(Job(screen.member, aside, screen.heard_at, screen), refusal)
        else:
            screen.send(Done(aside.id))

    async def request(self, by: int, command: c.Command) -> Room:
        """Carry out a command for an HTTP request, and give the room once it is stored, or Refused."""
        if self.closed or self._trouble:
            raise Refused("unavailable")
        reply: asyncio.Future[Room] = self._loop.create_future()
        self._behind |= self._store.shared
        self.submit(Job(by, command, self._store.now(), reply=reply))
        try:
            async with asyncio.timeout(REQUEST_SECONDS):
                return await reply
        except TimeoutError:
            raise Refused("unavailable") from None
        finally:
            # A refusal's traceback holds this frame, and the reply holds the refusal.
            del reply

    async def latest(self) -> Room:
        """The room, with all that other servers have stored."""
        return await self.request(0, TICK) if self._store.shared and not self._trouble else self.room

    def attach(self, screen: Screen) -> None:
        was_empty, was_unseen = not self.peers.presence.links, not self.audience.screens
        self.audience.add(screen)
        self._rebind()
        self._crowd.greet(screen)
        now = self._store.now()
        if screen.is_person and self.room.running:
            self._inbox.append(Job(screen.member, c.Back(), now))
        # Someone who arrives from another server, with nobody here, has most likely seen that server die.
        if screen.is_person and (was_empty or (was_unseen and self.peers.is_elsewhere(screen.member))):
            self._inbox.insert(0, Job(0, orders.Wake(), now))
        if self._trouble:
            self.audience.show(self.room, self.peers.presence)
            screen.send(Trouble(on=True))
        self.poke()

    def detach(self, screen: Screen) -> None:
        self.used_at = self._store.now()
        if screen in self.audience.screens and not self.closed:
            self.audience.screens.remove(screen)
            self.peers.count(self.audience.screens)
            self.poke()

    def thaw(self) -> None:
        """The process stood still. As after a restart, nobody is charged for that time."""
        now = self._store.now()
        self.peers.presence.restart(now)
        for screen in self.audience.screens:
            screen.heard_at = now
        if self.peers.presence.links and not self.closed:
            self._inbox.insert(0, Job(0, orders.Wake(), now))
            self._rouse()

    def hear(self, quiet: Quiet) -> None:
        self.peers.hear(quiet, self.room.match if self._task else None)
        self.poke()

    # What the store tells

    def log_grew(self, seq: int) -> None:
        if self._task is None or seq > self.room.seq:
            self._behind = True
            self._rouse()

    def note_came(self, note: bytes) -> None:
        match notes.decode(note):
            case Quiet() as quiet:
                self.hear(quiet)
            case notes.Deleted():
                self.close("no_room")
            case heard:
                self._crowd.hear(heard)

    def rosters_changed(self, rosters: list[bytes]) -> None:
        self.peers.set_others(rosters)
        self.poke()

    # The loop

    def poke(self) -> None:
        self._poked = True
        self._rouse()

    def _rouse(self) -> None:
        if self._sleep and not self._sleep.done():
            self._sleep.set_result(None)

    def _on_timer(self) -> None:
        self._timer, self._timer_at = None, inf
        self.poke()

    def _wake_at(self, deadline: float) -> None:
        """A timer that is too early costs one idle tick, which is cheaper than moving it on every move."""
        if deadline < self._timer_at:
            if self._timer:
                self._timer.cancel()
            self._timer_at = deadline
            self._timer = self._loop.call_later(
                max(0, deadline - self._store.now() + 1) / 1000, self._on_timer
            )

    async def _run(self) -> None:
        while True:
            now = self._pulse.now()
            try:
                if self._behind:
                    await self._catch_up()
                elif self._inbox:
                    await self._carry_out(self._inbox[0], now)
                elif self._poked and self.peers.is_mine_to_run:
                    await self._carry_out(Job(0, TICK, inf), now)
                else:
                    if self._poked:
                        self._poked = False
                        self.audience.show(self.room, self.peers.presence)
                    self._sleep = self._loop.create_future()
                    await self._sleep
            except Conflict:
                self._metrics.conflicts += 1
                self._behind = self._lost_race = True
            except Unavailable:
                await self._wait_for_store()
            except Exception as error:
                code = code_for(error, f"room {self.code}", self._metrics)
                self._metrics.damaged_rooms += code == "damaged"
                self.close(code)
                return

    async def _catch_up(self) -> None:
        self._behind = False
        room = await loading.catch_up(self._store, self.code, self.room)
        if room is self.room and self._lost_race:
            # Nobody appended the number that was refused, so the room has been forgotten.
            raise Refused("no_room")
        self._lost_race = False
        if room is not self.room:
            self.room, self._poked = room, True
            self._rebind()
            self.audience.show(room, self.peers.presence)

    async def _carry_out(self, job: Job, now: float) -> None:
        """A job stays in the inbox until its outcome is certain, so a lost race or a fault repeats it."""
        store, config, inbox = self._store, self._config, self._inbox
        draft = Draft(self.room, now, self.peers.presence, config.timing, config.rng, job.arrived, job.deck)
        draft.stalled_since = self._pulse.stalled_since
        if len(inbox) > 1:
            # A slap that came in time must not lose to a deadline that passed while it queued.
            draft.due_by = inbox[1].arrived
        try:
            if job.reply and job.reply.done():
                raise Refused("unavailable")
            room, entry, deadline = decide(draft, job.by, job.command)
        except Refused as refusal:
            self._finish(job)
            self._refuse(job, refusal)
            if job.command is TICK:
                raise RuntimeError("a deadline was refused") from refusal
            self._poked = True
            return
        self._poked = False
        if entry:
            await store.append(self.code, room.seq, encode(entry))
            self._metrics.commits += 1
            self._metrics.commit_ms += (stored_at := store.now()) - now
            self._pulse.waited(now, stored_at)
            self.room = room
        self._finish(job)
        self._rebind()
        if self._trouble:
            self._trouble = False
            log.warning("room %s: the store is back", self.code)
            self.audience.send(Trouble(on=False))
        self.audience.show(self.room, self.peers.presence, job.screen, job.command.id)
        if job.reply and not job.reply.done():
            job.reply.set_result(self.room)
        self._wake_at(deadline)
        if room.seq >= self._snapshot_seq + SNAPSHOT_EVERY:
            self._snapshot_seq = room.seq
            with suppress(Unavailable, Damaged):
                await store.save_snapshot(self.code, Snapshot(room.seq, history.snapshot(room)))

    def _finish(self, job: Job) -> None:
        for index, queued in enumerate(self._inbox):
            if queued is job:
                del self._inbox[index]
                break
        if job.screen:
            job.screen.unanswered -= 1

    def _refuse(self, job: Job, refusal: Refused) -> None:
        if job.screen:
            self._metrics.refusals[refusal.code] += 1
            job.screen.send(Refusal(job.command.id, refusal.code, str(refusal), refusal.rule, refusal.params))
        elif job.reply and not job.reply.done():
            # Without its frames, which hold the job and so the reply itself.
            job.reply.set_exception(refusal.with_traceback(None))

    def _rebind(self) -> None:
        self._crowd.follow(self.room)
        if self.audience.bind(self.room):
            self.peers.count(self.audience.screens)
            self._poked = True

    async def _wait_for_store(self) -> None:
        if not self._trouble:
            self._trouble = True
            self._metrics.store_faults += 1
            log.warning("room %s: the store is unavailable, so play is paused", self.code)
            self.audience.send(Trouble(on=True))
            self._inbox.insert(0, Job(0, orders.Wake(), self._store.now()))
        await asyncio.sleep(RETRY_SECONDS)
        while not await self._store.healthy():  # noqa: ASYNC110 - a store that is away sends no event
            await asyncio.sleep(RETRY_SECONDS)
        # The append that failed may have been stored all the same.
        self._behind = True
