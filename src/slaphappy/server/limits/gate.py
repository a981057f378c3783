"""Who is asking, from where, and whether they have asked too much."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit

from aiohttp import web

from slaphappy.protocol.refusals import Refused
from slaphappy.server.config import Config
from slaphappy.server.faults import fault
from slaphappy.server.limits.buckets import Buckets

WRONG_GUESSES = {"no_room", "wrong_password", "unknown_token", "bad_rescue"}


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
        self.passwords = Buckets(limits.passwords)
        self.connections: Counter[str] = Counter()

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

    def check_origin(self, request: web.Request) -> None:
        """Browsers always name the page that opens a socket or posts. Other programs have no one to trick."""
        origin = request.headers.get("Origin")
        if origin is None:
            return
        ours = {request.headers.get("Host", ""), urlsplit(self._config.public_url or "").netloc} - {""}
        if origin.lower() not in {
            f"{scheme}://{host.lower()}" for host in ours for scheme in ("http", "https")
        }:
            raise fault("bad_origin")

    @contextmanager
    def guessing(self, request: web.Request) -> Iterator[None]:
        """Around a check of a code or a password. Only a wrong guess uses up a try."""
        bucket = self.guesses[self.address_of(request)]
        if not bucket.take():
            raise fault("too_many_tries")
        wrong = False
        try:
            yield
        except Refused as refusal:
            wrong = refusal.code in WRONG_GUESSES
            raise
        finally:
            if not wrong:
                bucket.give_back()

    @contextmanager
    def presenting_token(self, request: web.Request) -> Iterator[None]:
        """A right token always gets in, so that one guest's guessing cannot lock the party out."""
        try:
            yield
        except Refused as refusal:
            if refusal.code in WRONG_GUESSES and not self.guesses[self.address_of(request)].take():
                raise fault("too_many_tries") from None
            raise

    def tidy(self) -> None:
        for buckets in (self.guesses, self.new_rooms, self.requests, self.passwords):
            buckets.forget_full()
        self.connections = +self.connections
