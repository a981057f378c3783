"""A room's links and their QR codes."""

import re

import segno
from aiohttp import web

from slaphappy.protocol.bodies import Invite, Link, Qr
from slaphappy.server import addresses
from slaphappy.server.context import context_of
from slaphappy.server.limits.gate import parse_address

QUIET_ZONE = 4


def qr_for(url: str) -> Qr:
    rows = segno.make(url, micro=False).matrix
    runs = (
        f"M{run.start() + QUIET_ZONE} {y + QUIET_ZONE}.5h{len(run[0])}"
        for y, row in enumerate(rows)
        for run in re.finditer(b"\x01+", bytes(row))
    )
    return Qr(len(rows) + 2 * QUIET_ZONE, "".join(runs))


def _origins(request: web.Request) -> list[tuple[str, addresses.Address]]:
    context = context_of(request)
    config, peer = context.config, parse_address(request.remote)
    host = request.host[:255]
    # Strangers are not told this machine's own addresses.
    if config.public_url:
        return [(config.public_url, addresses.Address(config.public_url.split("://")[1], "", "public"))]
    if context.gate.is_proxy(peer) or (peer and peer.is_global):
        secure = context.gate.is_proxy(peer) and request.headers.get("X-Forwarded-Proto") == "https"
        return [(f"{'https' if secure else 'http'}://{host}", addresses.Address(host, "", "public"))]

    here, port = request.get_extra_info("sockname", ("", config.port))[:2]
    own = addresses.reachable(config.host)
    if own[0].kind == "loopback":
        return [(f"http://{host}", own[0]._replace(host=host))]
    origins = [(address.url(port), address) for address in own]
    if peer and not peer.is_loopback and str(peer) != here:
        # Another device got here by this name, which is the best proof there is.
        proven = f"http://{host}"
        origins.sort(key=lambda origin: origin[0] != proven)
        if origins[0][0] != proven:
            origins.insert(0, (proven, addresses.Address(host, "", "lan")))
    return origins


def invite_to(request: web.Request, code: str) -> Invite:
    links = [
        Link(f"{origin}/r/{code}", f"{origin}/tv/{code}", *address, qr_for(f"{origin}/r/{code}"))
        for origin, address in _origins(request)
    ]
    return Invite(links[0].kind == "loopback", links)
