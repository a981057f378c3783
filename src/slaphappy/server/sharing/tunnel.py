"""Running cloudflared as a quick tunnel, for as long as the server runs."""

import os
import re
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from slaphappy.engine.errors import BadInput
from slaphappy.engine.text import one_line
from slaphappy.server.faults import log

# The second is its name as Cloudflare offers it for Windows.
NAMES = ("cloudflared", "cloudflared-windows-amd64")
DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"
INSTALL = {
    "win32": "Run `winget install --id Cloudflare.cloudflared`, or get it from",
    "darwin": "Run `brew install cloudflared`, or get it from",
}
# Seconds before each new try. Cloudflare turns away those who ask for tunnels too often.
PAUSES = (1, 2, 5, 15, 30, 60)
# A failure's message has the address of Cloudflare's API.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")


def find_cloudflared() -> str:
    for name in NAMES:
        if program := shutil.which(name):
            return program
    how = INSTALL.get(sys.platform, "Get it from")
    raise BadInput(
        f"--share needs Cloudflare's free program cloudflared, which is missing. {how} {DOWNLOADS}"
    )


@contextmanager
def tunnel(program: str, port: int, moved: Callable[[str | None], None]) -> Iterator[None]:
    """Leads to `port` on loopback. Another thread gives `moved` each new address, and None at its loss."""
    with TemporaryDirectory() as folder:
        # The host's own settings could send the tunnel's visitors to something else on this machine.
        settings = Path(folder, "config.yml")
        settings.write_text("no-autoupdate: true\n")
        command = [program, "tunnel", "--config", str(settings), "--url", f"http://127.0.0.1:{port}"]
        keeper = _Keeper(command, moved)
        keeper.start()
        try:
            yield
        finally:
            keeper.stop()


class _Keeper(threading.Thread):
    def __init__(self, command: list[str], moved: Callable[[str | None], None]) -> None:
        super().__init__(daemon=True)
        self._command, self._moved = command, moved
        self._stopping, self._starting = threading.Event(), threading.Lock()
        self._process: subprocess.Popen[str] | None = None

    def run(self) -> None:
        failures = 0
        while True:
            began = time.monotonic()
            try:
                last_words = self._run_once()
            except OSError as error:
                last_words = str(error)
            self._moved(None)
            if time.monotonic() - began > PAUSES[-1]:
                failures = 0
            # Ctrl-C reaches cloudflared as well, and may end it first.
            if self._stopping.wait(PAUSES[min(failures, len(PAUSES) - 1)]):
                return
            failures += 1
            log.warning("cloudflared stopped, so it is being started again. It said: %s", last_words)

    def _run_once(self) -> str:
        with self._starting:
            if self._stopping.is_set():
                return ""
            self._process = process = subprocess.Popen(
                self._command,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
                env={name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")},
            )
        last_words, address = "nothing", None
        with process:
            for line in process.stdout or ():
                if not address and (address := _ADDRESS.search(line)):
                    self._moved(address[0])
                # A failed request is logged with its address, and so with the key.
                last_words = one_line(re.sub(r"\?\S+", "", line).strip())[:300] or last_words
        return last_words

    def stop(self) -> None:
        with self._starting:
            self._stopping.set()
        if self._process:
            self._process.terminate()
            # It would wait half a minute for open sockets.
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(1)
            self._process.kill()
        self.join(2)
