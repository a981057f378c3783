"""`slaphappy serve`."""

import io
import logging
import sys
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import typer

from slaphappy.engine.errors import BadInput

if TYPE_CHECKING:
    from slaphappy.engine.deck import Deck
    from slaphappy.server.serve import Serving

# S-L-A-P on a phone's keypad.
PORT = 7527


def default_data() -> Path:
    from platformdirs import user_data_path

    return user_data_path("slaphappy", appauthor=False)


def serve(
    host: Annotated[
        str,
        typer.Option(
            envvar="SLAPHAPPY_HOST", help="The address to listen on. Phones need more than loopback."
        ),
    ] = "0.0.0.0",
    port: Annotated[
        int, typer.Option(envvar="SLAPHAPPY_PORT", min=0, max=65535, help="The port. 0 takes any free one.")
    ] = PORT,
    data: Annotated[
        Path | None,
        typer.Option(
            envvar="SLAPHAPPY_DATA",
            help="Where games are kept.",
            show_default="your user data folder",
            readable=False,
        ),
    ] = None,
    database: Annotated[
        str | None,
        typer.Option(
            envvar="SLAPHAPPY_DATABASE",
            metavar="URL",
            help="A postgresql:// address, for servers that share it.",
        ),
    ] = None,
    deck: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="A deck to offer to every room. May be repeated."),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="SLAPHAPPY_PUBLIC_URL", metavar="URL", help="The address that players use, behind a proxy."
        ),
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(
            envvar="SLAPHAPPY_TRUSTED_PROXY",
            metavar="ADDRESS",
            help="A proxy, or a network of them, whose X-Forwarded-For is believed. May be repeated.",
        ),
    ] = None,
    keep_days: Annotated[
        float, typer.Option(envvar="SLAPHAPPY_KEEP_DAYS", help="How long a room is kept after its last move.")
    ] = 30,
) -> None:
    """Host games: print an address and a QR code, and serve until Ctrl-C."""
    from slaphappy.server import addresses, process
    from slaphappy.server.config import Config

    if not 0 < keep_days <= 100_000:
        raise BadInput(f"--keep-days must be more than 0 and at most 100000, not {keep_days:g}")
    _log_to_terminal()
    config = Config(
        data=data or default_data(),
        host=host,
        port=port,
        database=database,
        public_url=_origin(public_url) if public_url else None,
        trusted_proxies=tuple(map(_network, trusted_proxy or ())),
        keep_days=keep_days,
        decks=tuple(map(_deck, deck or ())),
        # A server that phones reach directly is most likely someone's laptop.
        keep_awake=not database and not public_url and addresses.reachable(host)[0].kind != "loopback",
        announce=_say,
    )
    process.run(config, _welcome)
    _say("Stopped. The games are saved.")


def _say(line: str) -> None:
    print(line, flush=True)


def _log_to_terminal() -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("slaphappy").setLevel(logging.INFO)
    # It would quote malformed requests, and with them whatever a player typed.
    logging.getLogger("aiohttp").setLevel(logging.CRITICAL)


def _origin(url: str) -> str:
    try:
        parts = urlsplit(url)
        if (
            parts.scheme in ("http", "https")
            and parts.hostname
            and parts.path in ("", "/")
            and parts.port != 0
        ):
            return f"{parts.scheme}://{parts.netloc}"
    except ValueError:
        pass
    raise BadInput(f"--public-url must look like https://games.example.org, with no path, not {url!r}")


def _network(text: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(text, strict=False)
    except ValueError as error:
        raise BadInput(f"--trusted-proxy must be an IP address or a network, not {text!r}") from error


def _deck(path: Path) -> "Deck":
    from slaphappy.decks import read_file

    reading = read_file(path)
    if reading.warnings:
        _say(f"{path.name}: {len(reading.warnings)} warning(s). `slaphappy deck check` lists them.")
    return reading.deck


def _welcome(server: "Serving") -> None:
    from slaphappy.server import addresses

    config = server.context.config
    best, *others = addresses.reachable(config.host)
    url = config.public_url or best.url(server.port)
    _say(f"\nslaphappy is ready. Open this address, or scan the code:\n\n    {url}\n\n{_qr(url)}")
    if config.public_url:
        _say(f"Listening on {config.host} port {server.port}.")
    elif best.kind == "loopback":
        _say("Only this machine can reach that address. For phones, join a network and leave out --host.")
    else:
        _say("Phones must be on the same Wi-Fi as this machine.")
        for other in others:
            _say(f"If they can't connect, try {other.url(server.port)} ({other.adapter}, {other.kind})")
    _say("Press Ctrl-C to stop.")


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
    # The blocks are the light squares, so the colours are fixed: a light terminal would invert the code.
    return "".join(f"\x1b[97;40m{line}\x1b[0m\n" for line in out.getvalue().splitlines())
