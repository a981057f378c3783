"""Each engine's server on one core, with its load on another."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from benchmarks.kit import machine
from harness.server import FLAT_OUT, ServerProcess
from slaphappy.room.timing import Timing

PEERS = Path(__file__).parent / "peers"
OURS, BOARDGAME_IO, COLYSEUS = "slaphappy", "boardgame-io", "colyseus"
TITLES = {OURS: "slaphappy", BOARDGAME_IO: "boardgame.io", COLYSEUS: "Colyseus"}


def install_peers() -> str:
    """Once. Gives their versions."""
    npm = shutil.which("npm")
    if npm is None:
        raise SystemExit("This benchmark needs Node.js 20 or later, with npm, to run the other engines.")
    lock, installed = PEERS / "package-lock.json", PEERS / "node_modules/.package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
        print("Installing boardgame.io and Colyseus, for this benchmark alone (once)...", flush=True)
        command = [npm, "ci", "--no-audit", "--no-fund", "--loglevel=error"]
        subprocess.run(command, cwd=PEERS, check=True, stdout=sys.stderr)
    pinned = json.loads((PEERS / "package.json").read_text())["dependencies"]
    node = subprocess.run(["node", "--version"], check=True, capture_output=True, text=True).stdout.strip()
    return f"boardgame.io {pinned['boardgame.io']} and Colyseus {pinned['@colyseus/core']}, on Node {node}."


class Round(NamedTuple):
    cpu_us_per_move: float
    moves_per_second: float


class Engine(NamedTuple):
    server_pid: int
    load: "subprocess.Popen[str]"

    def play(self, flips: Sequence[int]) -> Round:
        """Have each room play its number of flips, opening the rooms that are not there yet."""
        assert self.load.stdin and self.load.stdout
        cpu, started = machine.cpu_seconds(self.server_pid), time.perf_counter()
        print(json.dumps(list(flips)), file=self.load.stdin, flush=True)
        moves = int(self.load.stdout.readline() or -1)
        if moves != sum(flips):
            raise SystemExit(f"The load did not make its {sum(flips)} moves.")
        cpu = machine.cpu_seconds(self.server_pid) - cpu
        return Round(cpu / moves * 1e6, moves / (time.perf_counter() - started))

    def resident_kb(self) -> float:
        return machine.resident_kb(self.server_pid)


@contextmanager
def _node(*arguments: str) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(
        ["node", *arguments],
        cwd=PEERS,
        env={**os.environ, "NODE_ENV": "production"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def running(name: str, timing: Timing = FLAT_OUT, load: Sequence[str] = ("load.js",)) -> Iterator[Engine]:
    with ExitStack() as stack:
        with machine.on_core(machine.SERVER_CORE):
            if name == OURS:
                data = stack.enter_context(machine.folder_on_disk())
                ours = stack.enter_context(ServerProcess(data, timing=timing))
                pid, port = ours.process.pid, ours.port
            else:
                peer = stack.enter_context(_node(f"servers/{name}.js"))
                assert peer.stdout
                pid, port = peer.pid, int(peer.stdout.readline() or 0)
        if not port:
            raise SystemExit(f"{TITLES[name]} did not start.")
        with machine.on_core(machine.LOAD_CORE):
            players = stack.enter_context(_node(load[0], name, f"http://127.0.0.1:{port}", *load[1:]))
        yield Engine(pid, players)
