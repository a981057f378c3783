"""`slaphappy serve`."""

import logging
import re
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import typer

from slaphappy.cli.terminal import STOPPED, say, show_shared, welcome
from slaphappy.engine.errors import BadInput

if TYPE_CHECKING:
    from slaphappy.engine.deck import Deck

# S-L-A-P on a phone's keypad.
PORT = 7527
SPARE_PORTS = 200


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
        float | None,
        typer.Option(
            envvar="SLAPHAPPY_KEEP_DAYS",
            help="How long a room is kept after its last move.",
            show_default="30, or 365 once it has finished a game",
        ),
    ] = None,
    share: Annotated[
        bool, typer.Option("--share", help="Let friends far away join, through a tunnel. Needs cloudflared.")
    ] = False,
    open_browser: Annotated[
        bool,
        typer.Option(
            "--open", help="Open the home page in a browser, and try later ports if this one is taken."
        ),
    ] = False,
) -> None:
    """Host games: print an address and a QR code, and serve until Ctrl-C."""
    from slaphappy.server import addresses, process
    from slaphappy.server.config import Config
    from slaphappy.server.sharing.tunnel import find_cloudflared

    if keep_days is not None and not 0 < keep_days <= 100_000:
        raise BadInput(f"--keep-days must be more than 0 and at most 100000, not {keep_days:g}")
    if share and public_url:
        raise BadInput("--share brings an address of its own, so leave out --public-url")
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
        keep_awake=share
        or (not database and not public_url and addresses.reachable(host)[0].kind != "loopback"),
        spare_ports=SPARE_PORTS if open_browser else 0,
        cloudflared=find_cloudflared() if share else None,
        on_shared=show_shared,
        announce=say,
    )
    if open_browser:
        from slaphappy.cli.desktop import run_on_desktop

        run_on_desktop(config)
    else:
        process.run(config, welcome)
        say(STOPPED)


def _log_to_terminal() -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("slaphappy").setLevel(logging.INFO)
    # It would quote malformed requests, and with them whatever a player typed.
    logging.getLogger("aiohttp").setLevel(logging.CRITICAL)


def _origin(url: str) -> str:
    try:
        parts = urlsplit(url)
        # The path goes into pages and routes as it is.
        plain = re.fullmatch(r"(/[\w~-][\w.~-]*)*/?", parts.path, re.ASCII)
        if parts.scheme in ("http", "https") and parts.hostname and plain and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}"
    except ValueError:
        pass
    raise BadInput(
        f"--public-url must look like https://games.example.org or https://example.org/party/, not {url!r}"
    )


def _network(text: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(text, strict=False)
    except ValueError as error:
        raise BadInput(f"--trusted-proxy must be an IP address or a network, not {text!r}") from error


def _deck(path: Path) -> "Deck":
    from slaphappy.decks import read_file

    reading = read_file(path)
    if reading.warnings:
        say(f"{path.name}: {len(reading.warnings)} warning(s). `slaphappy deck check` lists them.")
    return reading.deck
