"""The real server as a process of its own on loopback, with chosen timing and limits."""

import json
import logging
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any, Self

import msgspec

from slaphappy.room.timing import Timing
from slaphappy.server.config import Config, Limits, Rate

_ENDLESS = Rate(1e12, 1e12)
# All of a benchmark's players come from one address.
NO_LIMITS = Limits(
    messages=_ENDLESS,
    new_rooms=_ENDLESS,
    guesses=_ENDLESS,
    requests=_ENDLESS,
    passwords=_ENDLESS,
    connections=19_000,
    connections_per_address=19_000,
    silent_seconds=120,
)
# Nothing waits: no beat, no lead, no rest, and bots that need no time to think.
NO_WAITS = Timing(
    relaxed=0,
    normal=0,
    frantic=0,
    lead_margin=0,
    longest_lead=0,
    lead_after_break=0,
    opening=0,
    rest=0,
    thinking=0,
)
# The same, and autopilot leaves a table alone while it stands idle between two measurements.
FLAT_OUT = msgspec.structs.replace(NO_WAITS, patience=1000)


class ServerProcess:
    """`start` again after `kill` brings it back on the same port."""

    # What the process runs. It calls `serve` with the plan on its standard input.
    module = __name__

    def __init__(
        self,
        data: Path,
        database: str | None = None,
        timing: Timing | None = None,
        limits: Limits = NO_LIMITS,
    ) -> None:
        self.port = 0
        timing_fields = msgspec.to_builtins(timing or Timing())
        self._plan = {
            "data": str(data),
            "database": database,
            "timing": timing_fields,
            "limits": asdict(limits),
        }

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def start(self) -> Self:
        self.process = subprocess.Popen(
            [sys.executable, "-m", self.module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=Path(__file__).parents[1],
        )
        assert self.process.stdin and self.process.stdout
        with self.process.stdin as plan:
            plan.write(json.dumps({**self._plan, "port": self.port}).encode())
        with self.process.stdout as ready:
            port = ready.readline()
        if not port:
            raise RuntimeError(f"the server ended with status {self.process.wait()}")
        self.port = int(port)
        return self

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()


def serve(plan: dict[str, Any]) -> None:
    from slaphappy.server import process

    logging.basicConfig(level=logging.ERROR)
    config = Config(
        data=Path(plan["data"]),
        host="127.0.0.1",
        port=plan["port"],
        database=plan["database"],
        timing=msgspec.convert(plan["timing"], Timing),
        limits=msgspec.convert(plan["limits"], Limits),
        announce=lambda line: None,
    )
    process.run(config, lambda server: print(server.port, flush=True))


if __name__ == "__main__":
    serve(json.load(sys.stdin))
