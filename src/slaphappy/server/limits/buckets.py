"""Rate limits."""

from time import monotonic

from slaphappy.server.config import Rate


class Bucket:
    __slots__ = ("_at", "_level", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate, self._level, self._at = rate, rate.burst, monotonic()

    def level(self) -> float:
        now, (burst, per_second) = monotonic(), self._rate
        self._level, self._at = min(burst, self._level + (now - self._at) * per_second), now
        return self._level

    def take(self, cost: float = 1) -> bool:
        if self.level() < cost:
            return False
        self._level -= cost
        return True

    def give_back(self) -> None:
        self._level += 1

    def overdraw(self, cost: float) -> None:
        self._level -= cost


class Buckets:
    """One bucket for each address, or other key."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: dict[str, Bucket] = {}

    def __getitem__(self, address: str) -> Bucket:
        if address not in self._buckets:
            self._buckets[address] = Bucket(self._rate)
        return self._buckets[address]

    def forget_full(self) -> None:
        self._buckets = {
            key: bucket for key, bucket in self._buckets.items() if bucket.level() < self._rate.burst
        }
