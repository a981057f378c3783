"""What `serve` shows in its terminal."""

import io
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from slaphappy.server.serve import Serving

STOPPED = "Stopped. The games are saved."


def say(line: str) -> None:
    # The window may have been closed.
    with suppress(OSError):
        print(line, flush=True)


def welcome(server: "Serving") -> None:
    from slaphappy.server import addresses

    config = server.context.config
    best, *others = addresses.reachable(config.host)
    url = config.public_url or best.url(server.port)
    say(f"\nslaphappy is ready. Open this address, or scan the code:\n\n    {url}\n\n{_qr(url)}")
    if config.public_url:
        say(f"Listening on {config.host} port {server.port}.")
    elif best.kind == "loopback":
        say("Only this machine can reach that address. For phones, join a network and leave out --host.")
    else:
        say("Phones must be on the same Wi-Fi as this machine.")
        for other in others:
            say(f"If they can't connect, try {other.url(server.port)} ({other.adapter}, {other.kind})")
    if config.cloudflared:
        say("Asking Cloudflare for an address for friends far away...")
    say("Press Ctrl-C to stop.")


def show_shared(link: str) -> None:
    say(f"\nFriends anywhere can join at this address. Send it only to them:\n\n    {link}\n\n{_qr(link)}")
    say("The lobby's link and QR code lead there too. Links from before this one no longer work.")


def _qr(url: str) -> str:
    import segno

    code, out = segno.make(url, micro=False), io.StringIO()
    code.terminal(out, border=2, compact=True)
    try:
        out.getvalue().encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return "\n".join(
            "".join("  " if dark else "##" for dark in row) for row in code.matrix_iter(border=2)
        )
    if not sys.stdout.isatty():
        return out.getvalue()
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()
    # The blocks are the light squares, so the colours are fixed: a light terminal would invert the code.
    return "".join(f"\x1b[97;40m{line}\x1b[0m\n" for line in out.getvalue().splitlines())
