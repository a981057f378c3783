"""Which of this machine's addresses a phone is likeliest to reach."""

import re
import socket
from collections.abc import Container, Iterable
from ipaddress import IPv4Address, ip_network
from typing import Literal, NamedTuple

import ifaddr

Kind = Literal["public", "lan", "vpn", "virtual", "loopback"]
_BEST_FIRST: tuple[Kind, ...] = ("public", "lan", "virtual", "vpn", "loopback")

_VPN = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|nordlynx|cscotun|gpd)|vpn|tailscale|wireguard|zerotier|anyconnect|wintun|warp"
    r"|pangp|fortinet|juniper|sonicwall|mullvad",
    re.I,
)
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vboxnet|vmnet|lx[cd]|cni|podman|bridge)|virtual|vmware|hyper-v|wsl", re.I
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless", re.I)
# Tailscale and other overlays hand these out.
_SHARED_SPACE = ip_network("100.64.0.0/10")
# Set aside for documentation, so no machine has it, and only the default route leads there.
_NOWHERE = "192.0.2.1"
EVERY_INTERFACE = ("", "0.0.0.0", "::")


class Address(NamedTuple):
    host: str
    adapter: str
    kind: Kind

    def url(self, port: int) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"http://{host}" if port == 80 else f"http://{host}:{port}"


def _kind(ip: IPv4Address, adapter: str, routed: bool) -> Kind:
    if ip.is_loopback:
        return "loopback"
    if _VPN.search(adapter) or ip in _SHARED_SPACE:
        return "vpn"
    # Hyper-V and bridges put the real network behind a virtual name.
    return "virtual" if (_VIRTUAL.search(adapter) and not routed) or ip.is_link_local else "lan"


def ranked(
    found: Iterable[tuple[str, str]], default_route: str | None = None, dead: Container[str] = ()
) -> list[Address]:
    """(IPv4 address, adapter's name) pairs, best first. Loopback is left out unless it is all there is."""
    addresses = [
        Address(host, adapter, _kind(IPv4Address(host), adapter, host == default_route))
        for host, adapter in found
    ]
    addresses.sort(
        key=lambda address: (
            address.host in dead,
            # A VPN often holds the default route, so the kind counts for more.
            _BEST_FIRST.index(address.kind),
            address.host != default_route,
            not _WIRELESS.search(address.adapter),
            not address.host.startswith("192.168."),
        )
    )
    return [address for address in addresses if address.kind != "loopback"] or [
        Address("localhost", "", "loopback")
    ]


def _default_route() -> str | None:
    """Connecting a datagram socket sends nothing. It only has the system choose an address to send from."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unused:
            unused.connect((_NOWHERE, 9))
            return str(unused.getsockname()[0])
    except OSError:
        return None


def _is_dead(host: str) -> bool:
    """Windows goes on listing the address of an adapter that is disconnected, but lets nothing use it."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unused:
            unused.bind((host, 0))
    except OSError:
        return True
    return False


def reachable(listening_on: str) -> list[Address]:
    if listening_on not in EVERY_INTERFACE:
        is_loopback = listening_on in ("localhost", "::1") or listening_on.startswith("127.")
        return [Address(listening_on, "", "loopback" if is_loopback else "lan")]
    adapters = ifaddr.get_adapters()
    found = [
        (ip.ip, adapter.nice_name) for adapter in adapters for ip in adapter.ips if isinstance(ip.ip, str)
    ]
    return ranked(found, _default_route(), {host for host, _ in found if _is_dead(host)})
