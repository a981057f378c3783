"""Which of this machine's addresses a phone is likeliest to reach."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_network
from typing import Literal, NamedTuple

import ifaddr

Kind = Literal["public", "lan", "vpn", "virtual", "loopback"]
_BEST_FIRST: tuple[Kind, ...] = ("public", "lan", "virtual", "vpn", "loopback")

_VPN = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|nordlynx|cscotun|gpd)|vpn|tailscale|wireguard|zerotier|anyconnect|wintun|warp",
    re.I,
)
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vboxnet|vmnet|lx[cd]|cni|podman|bridge)|virtual|vmware|hyper-v|wsl", re.I
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless", re.I)
# Tailscale and other overlays hand these out.
_SHARED_SPACE = ip_network("100.64.0.0/10")
EVERY_INTERFACE = ("", "0.0.0.0", "::")


class Address(NamedTuple):
    host: str
    adapter: str
    kind: Kind

    def url(self, port: int) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"http://{host}" if port == 80 else f"http://{host}:{port}"


def _kind(ip: IPv4Address, adapter: str) -> Kind:
    if ip.is_loopback:
        return "loopback"
    if _VPN.search(adapter) or ip in _SHARED_SPACE:
        return "vpn"
    return "virtual" if _VIRTUAL.search(adapter) or ip.is_link_local else "lan"


def ranked(found: Iterable[tuple[str, str]]) -> list[Address]:
    """(IPv4 address, adapter's name) pairs, best first. Loopback is left out unless it is all there is."""
    addresses = [Address(host, adapter, _kind(IPv4Address(host), adapter)) for host, adapter in found]
    addresses.sort(
        key=lambda address: (
            _BEST_FIRST.index(address.kind),
            not _WIRELESS.search(address.adapter),
            not address.host.startswith("192.168."),
        )
    )
    return [address for address in addresses if address.kind != "loopback"] or [
        Address("localhost", "", "loopback")
    ]


def reachable(listening_on: str) -> list[Address]:
    if listening_on not in EVERY_INTERFACE:
        is_loopback = listening_on in ("localhost", "::1") or listening_on.startswith("127.")
        return [Address(listening_on, "", "loopback" if is_loopback else "lan")]
    adapters = ifaddr.get_adapters()
    return ranked(
        (ip.ip, adapter.nice_name) for adapter in adapters for ip in adapter.ips if isinstance(ip.ip, str)
    )
