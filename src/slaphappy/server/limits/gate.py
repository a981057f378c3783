"""Who is asking, from where, and whether they have asked too much."""

from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit

from aiohttp import web

from slaphappy.protocol.refusals import Refused
from slaphappy.server.config import Config
from slaphappy.server.limits.buckets import Buckets
from slaphappy.server.limits.passwords import Passwords
from slaphappy.server.transport.screen import Screen

WRONG_GUESSES = {"no_room", "unknown_token"}


def parse_address(text: str | None) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address((text or "").strip())
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address


class Gate:
    def __init__(self, config: Config) -> None:
        self._config, limits = config, config.limits
        self.guesses = Buckets(limits.guesses)
        self.new_rooms = Buckets(limits.new_rooms)
        self.requests = Buckets(limits.requests)
        self.hashing = Buckets(limits.passwords)
        self.passwords = Passwords(limits, self.guesses)
        # By address, oldest first.
        self.screens: dict[str, list[Screen]] = {}

    def is_proxy(self, address: IPv4Address | IPv6Address | None) -> bool:
        return address is not None and any(address in network for network in self._config.trusted_proxies)

    def address_of(self, request: web.Request) -> str:
        """The address that limits count against. Only a named proxy is believed about who came before it."""
        address = parse_address(request.remote)
        hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        while self.is_proxy(address) and hops and (earlier := parse_address(hops.pop())):
            address = earlier
        if isinstance(address, IPv6Address):
            # One household has a whole /64.
            return str(IPv6Network((int(address), 64), strict=False))
        return str(address)

    def is_own_origin(self, request: web.Request) -> bool:
        """Browsers always name the page that opens a socket or posts. Other programs have no one to trick."""
        origin = request.headers.get("Origin")
        ours = {request.headers.get("Host", ""), urlsplit(self._config.public_url or "").netloc} - {""}
        return origin is None or origin.lower() in {
            f"{scheme}://{host.lower()}" for host in ours for scheme in ("http", "https")
        }

    def count(self, request: web.Request, proof: str = "") -> None:
        """A right token or password has an allowance of its own too, which no neighbour can use up."""
        if not (self.requests[self.address_of(request)].take() or (proof and self.requests[proof].take())):
            raise Refused("too_many_tries")

    def is_seated(self, request: web.Request, key: str) -> bool:
        """Whether a screen at the request's address is connected with the token that has this key."""
        return any(screen.key == key for screen in self.screens.get(self.address_of(request), ()))

    def require_a_try(self, request: web.Request) -> None:
        """To an address that is out of tries, a right code must look like a wrong one."""
        if self.guesses[self.address_of(request)].level() < 1:
            raise Refused("too_many_tries")

    @contextmanager
    def guessing(self, request: web.Request) -> Iterator[None]:
        """Around a check of a secret. A wrong guess uses up a try, and only once it is known to be wrong."""
        try:
            yield
        except Refused as refusal:
            if refusal.code in WRONG_GUESSES and not self.guesses[self.address_of(request)].take():
                raise Refused("too_many_tries") from None
            raise

    def tidy(self) -> None:
        for buckets in (self.guesses, self.new_rooms, self.requests, self.hashing):
            buckets.forget_full()
        self.passwords.tidy()
        self.screens = {address: screens for address, screens in self.screens.items() if screens}
