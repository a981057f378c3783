"""What /metrics reports. The counts are plain numbers, as the busiest of them is touched on every move."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric, SummaryMetricFamily


@dataclass(slots=True, eq=False)
class Metrics:
    rooms: int = 0
    sockets: int = 0
    commits: int = 0
    commit_ms: float = 0
    conflicts: int = 0
    store_faults: int = 0
    # Beyond one room's log. It does not pass by itself.
    store_damaged: bool = False
    damaged_rooms: int = 0
    internal_errors: int = 0
    refusals: Counter[str] = field(default_factory=Counter)
    dropped: Counter[str] = field(default_factory=Counter)

    def collect(self) -> Iterator[Metric]:
        yield GaugeMetricFamily("slaphappy_rooms", "Rooms in memory.", self.rooms)
        yield GaugeMetricFamily("slaphappy_sockets", "Open sockets.", self.sockets)
        yield SummaryMetricFamily(
            "slaphappy_commit_seconds",
            "From deciding an entry to its commit.",
            self.commits,
            self.commit_ms / 1000,
        )
        for name, meaning, value in (
            ("conflicts", "Appends lost to another server, and decided again.", self.conflicts),
            ("store_faults", "Times that the store was found unavailable or damaged.", self.store_faults),
            ("damaged_rooms", "Times that a room's log could not be read.", self.damaged_rooms),
            ("internal_errors", "Faults in slaphappy itself.", self.internal_errors),
        ):
            yield CounterMetricFamily(f"slaphappy_{name}", meaning, value)
        for name, meaning, counts in (
            ("refusals", "Commands and requests refused.", self.refusals),
            ("dropped_sockets", "Sockets that the server closed.", self.dropped),
        ):
            family = CounterMetricFamily(f"slaphappy_{name}", meaning, labels=["code"])
            for code, count in counts.items():
                family.add_metric([code], count)
            yield family

    def page(self) -> bytes:
        registry = CollectorRegistry()
        registry.register(self)
        ProcessCollector(registry=registry)
        return generate_latest(registry)
