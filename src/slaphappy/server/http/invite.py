"""A room's links and their QR codes."""

import re
import sys
from dataclasses import dataclass

import segno
from aiohttp import web

from slaphappy.protocol.bodies import Firewall, Invite, Link, Qr, System
from slaphappy.server import addresses
from slaphappy.server.context import context_of
from slaphappy.server.limits.gate import parse_address
from slaphappy.server.sharing.door import DOOR, is_from_afar

QUIET_ZONE = 4
_SYSTEMS: dict[str, System] = {"win32": "windows", "darwin": "macos"}


@dataclass
class Reach:
    """Whether any other device has ever got through to this server."""

    proven: bool = False

    async def note(self, request: web.Request, response: web.StreamResponse) -> None:
        self.proven = self.proven or _is_another_device(request)


REACH = web.AppKey("reach", Reach)


def qr_for(url: str) -> Qr:
    rows = segno.make(url, micro=False).matrix
    runs = (
        f"M{run.start() + QUIET_ZONE} {y + QUIET_ZONE}.5h{len(run[0])}"
        for y, row in enumerate(rows)
        for run in re.finditer(b"\x01+", bytes(row))
    )
    return Qr(len(rows) + 2 * QUIET_ZONE, "".join(runs))


def _is_another_device(request: web.Request) -> bool:
    peer, here = parse_address(request.remote), request.get_extra_info("sockname", ("",))[0]
    return peer is not None and not peer.is_loopback and peer != parse_address(here)


def _origins(request: web.Request) -> list[tuple[str, addresses.Address]]:
    context = context_of(request)
    config, peer = context.config, parse_address(request.remote)
    host = request.host[:255]
    # Strangers are not told this machine's own addresses.
    if is_from_afar(request):
        return []
    if config.public_url:
        return [(config.public_url, addresses.Address(config.public_url.split("://")[1], "", "public"))]
    if context.gate.is_proxy(peer) or (peer and peer.is_global):
        secure = context.gate.is_proxy(peer) and request.headers.get("X-Forwarded-Proto") == "https"
        return [(f"{'https' if secure else 'http'}://{host}", addresses.Address(host, "", "public"))]

    port = _port(request)
    own = addresses.reachable(config.host)
    if own[0].kind == "loopback":
        return [(f"http://{host}", own[0]._replace(host=host))]
    origins = [(address.url(port), address) for address in own]
    if _is_another_device(request):
        # Another device got here by this name, which is the best proof there is.
        proven = f"http://{host}"
        origins.sort(key=lambda origin: origin[0] != proven)
        if origins[0][0] != proven:
            origins.insert(0, (proven, addresses.Address(host, "", "lan")))
    return origins


def _port(request: web.Request) -> int:
    return int(request.get_extra_info("sockname", ("", context_of(request).config.port))[1])


def _link(address: addresses.Address, url: str, tv_url: str) -> Link:
    return Link(url, tv_url, *address, qr_for(url))


def invite_to(request: web.Request, code: str) -> Invite:
    links = [
        _link(address, f"{origin}/r/{code}", f"{origin}/tv/{code}") for origin, address in _origins(request)
    ]
    door = request.config_dict.get(DOOR)
    if door and door.origin:
        shared = addresses.Address(door.origin.removeprefix("https://"), "", "public")
        links.insert(0, _link(shared, door.link(f"/r/{code}"), door.link(f"/tv/{code}")))
    best = links[0].kind if links else "public"
    if best in ("public", "loopback") or request.config_dict[REACH].proven or _is_another_device(request):
        return Invite(best == "loopback", links)
    return Invite(False, links, Firewall(_SYSTEMS.get(sys.platform, "linux"), _port(request)))
