"""Checking passwords, so that a right one always works and guessing is still slow."""

import asyncio
from collections import Counter
from hmac import compare_digest

from slaphappy.protocol.refusals import Refused
from slaphappy.server.config import Limits
from slaphappy.server.limits import tokens
from slaphappy.server.limits.buckets import Buckets


class Passwords:
    """An address's checks take turns. Once it is out of tries, each wrong one holds up the next."""

    def __init__(self, limits: Limits, guesses: Buckets) -> None:
        self._limits, self._guesses = limits, guesses
        self._turns: dict[str, asyncio.Lock] = {}
        self._waiting: Counter[str] = Counter()
        # By slow hash, a quick one of what lately matched it: a whole party costs one slow check.
        self._matched: dict[str, str] = {}

    async def check(self, address: str, typed: str, hashed: str) -> None:
        if self._waiting[address] >= self._limits.connections_per_address:
            raise Refused("too_many_tries")
        turn, pause = self._turns.setdefault(address, asyncio.Lock()), 0.0
        self._waiting[address] += 1
        try:
            await turn.acquire()
        finally:
            self._waiting[address] -= 1
        try:
            if await self._matches(typed, hashed):
                return
            if self._guesses[address].take():
                raise Refused("wrong_password")
            pause = self._limits.wrong_password_seconds
            raise Refused("too_many_tries")
        finally:
            asyncio.get_running_loop().call_later(pause, turn.release)

    async def _matches(self, typed: str, hashed: str) -> bool:
        quick = tokens.key_of(hashed + typed)
        if compare_digest(self._matched.get(hashed, ""), quick):
            return True
        if matches := await asyncio.to_thread(tokens.password_matches, typed, hashed):
            self._matched[hashed] = quick
        return matches

    def tidy(self) -> None:
        self._waiting, self._matched = +self._waiting, {}
        self._turns = {key: turn for key, turn in self._turns.items() if turn.locked() or self._waiting[key]}
