"""`serve --open`, which is what a double click runs."""

import sys
import threading
import webbrowser
from contextlib import suppress

from filelock import FileLock, Timeout

from slaphappy.cli.terminal import STOPPED, say, welcome
from slaphappy.engine.errors import BadInput
from slaphappy.server import addresses, process
from slaphappy.server.config import Config
from slaphappy.server.serve import Serving


def run_on_desktop(config: Config) -> None:
    """A second double click opens the page of the server that the first one started."""
    lock, note = FileLock(config.data / "opened.lock"), config.data / "opened.txt"
    try:
        config.data.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire(blocking=False)
        note.write_text("")
    except Timeout:
        if config.cloudflared:
            raise BadInput("it is already running: close its window, and then start sharing") from None
        say("slaphappy is already running, in another window.")
        with suppress(OSError):
            if url := note.read_text():
                webbrowser.open(url)
        return
    except OSError as error:
        raise BadInput(f"cannot write to the data folder {config.data}: {error.strerror}") from error

    def ready(server: Serving) -> None:
        # A browser keeps its seats by address, and loopback is the same on every Wi-Fi.
        host = "127.0.0.1" if config.host in addresses.EVERY_INTERFACE else config.host
        url = config.public_url or addresses.Address(host, "", "loopback").url(server.port)
        note.write_text(url)
        welcome(server)
        say("Keep this window open while you play.")
        # Some browsers' commands return only when the browser closes.
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    _ignore_clicks()
    try:
        process.run(config, ready)
    finally:
        lock.release()
    say(STOPPED)


def _ignore_clicks() -> None:
    """A click in a Windows console selects text, and the next line printed then stalls the whole server."""
    if sys.platform == "win32" and sys.stdin and sys.stdin.isatty():
        import ctypes
        import msvcrt

        quick_edit, extended_flags = 0x40, 0x80
        console, mode = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdin.fileno())), ctypes.c_ulong()
        if ctypes.windll.kernel32.GetConsoleMode(console, ctypes.byref(mode)):
            ctypes.windll.kernel32.SetConsoleMode(console, mode.value & ~quick_edit | extended_flags)
