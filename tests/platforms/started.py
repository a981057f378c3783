"""A server that was started as its host would start it, and what is asked of it."""

import asyncio
import re
import signal
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress

import psutil

from harness.tables import new_session, play_to_the_end, table_of


def until(holds, seconds=120):
    give_up = time.monotonic() + seconds
    while not (found := holds()):
        assert time.monotonic() < give_up, f"it did not happen within {seconds} s"
        time.sleep(0.05)
    return found


def stand_in(path, script):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path


class Browser:
    """A program that notes the addresses that it is asked to open."""

    def __init__(self, folder):
        self._notes = folder / "opened"
        self._notes.touch()
        self.program = stand_in(folder / "browser" / "xdg-open", f'echo "$1" >> "{self._notes}"')

    def opened(self):
        return self._notes.read_text().split()


@contextmanager
def started(*command, **options):
    """Gives the process and its address. Its whole group gets Ctrl-C at the end, as in a terminal."""
    options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, **options}
    with subprocess.Popen(
        list(map(str, command)), encoding="utf-8", errors="replace", start_new_session=True, **options
    ) as process:
        try:
            shown = ""
            while "Ctrl-C" not in shown:
                shown += (line := process.stdout.readline())
                assert line, shown
            yield process, re.search(r"http://127\S+", shown)[0]
        finally:
            with suppress(psutil.NoSuchProcess):
                parent = psutil.Process(process.pid)
                family = [*parent.children(recursive=True), parent]
                for member in family:
                    with suppress(psutil.NoSuchProcess):
                        member.send_signal(signal.SIGINT)
                for member in psutil.wait_procs(family, 5)[1]:
                    member.kill()


def page(url):
    with urllib.request.urlopen(url, timeout=60) as response:
        return response.read().decode()


def play_a_whole_game(url):
    """Gives its record."""

    async def play():
        async with new_session() as http:
            table = await table_of(http, url, "crap-or-slap", 3)
            await table[0].start()
            await asyncio.gather(*map(play_to_the_end, table))
            record = await table[0].record()
            await asyncio.gather(*(client.close() for client in table))
            return record

    return asyncio.run(play())


def replayed(record):
    return subprocess.check_output([sys.executable, "-m", "slaphappy", "replay", "-"], input=record).decode()
