"""The address that is shown is one that phones can reach. Nothing here connects to any of them."""

import sys
from contextlib import nullcontext
from types import SimpleNamespace

import pytest
import segno
from aiohttp import web
from aiohttp.test_utils import make_mocked_request

from slaphappy.server import addresses
from slaphappy.server.config import Config
from slaphappy.server.context import CONTEXT
from slaphappy.server.http.invite import REACH, Reach, invite_to, qr_for
from slaphappy.server.limits.gate import Gate
from slaphappy.server.rooms import codes

LAPTOP = [("127.0.0.1", "lo"), ("10.8.0.2", "tun0"), ("172.17.0.1", "docker0"), ("192.168.1.23", "wlan0")]


def system(default_route=None, dead=()):
    """Stands in for the socket module."""

    def bind(address):
        if address[0] in dead:
            raise OSError("cannot assign requested address")

    def connect(address):
        if not default_route:
            raise OSError("network is unreachable")

    unused = SimpleNamespace(bind=bind, connect=connect, getsockname=lambda: (default_route, 50_000))
    return SimpleNamespace(socket=lambda *_: nullcontext(unused), AF_INET=None, SOCK_DGRAM=None)


@pytest.fixture(autouse=True)
def laptop(monkeypatch):
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for ip, name in LAPTOP]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(addresses, "socket", system())


def site(listening_on="0.0.0.0", **more):
    config = Config(None, listening_on, 7527, **more)
    app = web.Application()
    app[CONTEXT], app[REACH] = SimpleNamespace(config=config, gate=Gate(config)), Reach()
    return app


def request(app, opened, peer):
    info = {"peername": (peer, 50_000), "sockname": ("192.168.1.23", 7527)}
    transport = SimpleNamespace(get_extra_info=info.get)
    return make_mocked_request("GET", "/", {"Host": opened}, app=app, transport=transport)


def invite(opened, peer, **more):
    return invite_to(request(site(**more), opened, peer), "CDFHJ")


@pytest.mark.parametrize(
    ("found", "best"),
    [
        (LAPTOP, "192.168.1.23"),
        ([("100.101.1.2", "utun4"), ("10.0.0.5", "en0")], "10.0.0.5"),
        ([("192.168.56.1", "VirtualBox Host-Only Adapter"), ("10.0.0.5", "Intel(R) Wi-Fi 6")], "10.0.0.5"),
        ([("169.254.3.3", "eth0"), ("172.20.10.2", "eth1")], "172.20.10.2"),
        ([("127.0.0.1", "lo")], "localhost"),
    ],
)
def test_the_wifis_address_comes_before_a_vpns_or_a_virtual_machines(found, best):
    assert addresses.ranked(found)[0].host == best


WIFI, CABLE = ("192.168.1.23", "Intel(R) Wi-Fi 6"), ("10.0.0.5", "Realtek PCIe GbE")
VPN, SWITCH = ("10.8.0.2", "PANGP Virtual Ethernet Adapter"), ("10.0.0.6", "Hyper-V Virtual Ethernet Adapter")


@pytest.mark.parametrize(
    ("found", "default_route", "dead", "best"),
    [
        ([WIFI, CABLE], CABLE, [], CABLE),
        ([WIFI, SWITCH], SWITCH, [], SWITCH),
        ([VPN, WIFI], VPN, [], WIFI),
        ([WIFI, CABLE, VPN], VPN, WIFI, CABLE),
        ([WIFI, CABLE], [None], WIFI, CABLE),
    ],
)
def test_the_network_in_use_comes_before_a_disconnected_wifi(monkeypatch, found, default_route, dead, best):
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for ip, name in found]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(addresses, "socket", system(default_route[0], dead))
    assert addresses.reachable("0.0.0.0")[0].host == best[0]


async def test_the_firewall_is_suspected_until_another_device_has_got_through():
    app, suspected = site(), []
    for peer in ("127.0.0.1", "192.168.1.23", "192.168.1.50", "127.0.0.1"):
        await app[REACH].note(request(app, "localhost:7527", peer), web.Response())
        suspected.append(invite_to(request(app, "localhost:7527", "127.0.0.1"), "CDFHJ").firewall)
    assert suspected[0].system == {"win32": "windows", "darwin": "macos", "linux": "linux"}[sys.platform]
    assert [firewall and firewall.port for firewall in suspected] == [7527, 7527, None, None]


@pytest.mark.parametrize("more", [{"listening_on": "127.0.0.1"}, {"public_url": "https://games.example.org"}])
def test_the_firewall_is_not_suspected_where_phones_do_not_come_through_it(more):
    assert invite("localhost:7527", "127.0.0.1", **more).firewall is None


def test_a_host_who_opened_localhost_is_shown_the_networks_address():
    shown = invite("localhost:7527", "127.0.0.1")
    assert shown.links[0].url == "http://192.168.1.23:7527/r/CDFHJ"
    assert [link.kind for link in shown.links] == ["lan", "virtual", "vpn"]
    assert not shown.local_only


def test_the_name_that_another_device_got_here_by_comes_first():
    assert invite("laptop.local:7527", "192.168.1.50").links[0].tv_url == "http://laptop.local:7527/tv/CDFHJ"


def test_a_server_on_loopback_says_that_no_phone_can_reach_it():
    assert invite("localhost:7527", "127.0.0.1", listening_on="127.0.0.1").local_only


def test_a_public_site_shows_its_own_address_alone():
    (link,) = invite("backend:7527", "127.0.0.1", public_url="https://games.example.org").links
    assert link.url == "https://games.example.org/r/CDFHJ"


def test_the_qr_path_draws_exactly_the_dark_squares():
    url = "http://192.168.1.23:7527/r/CDFHJ"
    drawn = set()
    for run in qr_for(url).path.split("M")[1:]:
        x, y, length = map(int, run.replace(".5h", " ").split())
        drawn |= {(x + step, y) for step in range(length)}
    rows = segno.make(url, micro=False).matrix_iter(border=4)
    assert drawn == {(x, y) for y, row in enumerate(rows) for x, dark in enumerate(row) if dark}


def test_a_room_code_has_no_vowel_and_no_look_alike_and_survives_a_phones_keyboard():
    for code in (codes.new_code() for _ in range(2000)):
        assert len(code) == 5
        assert not set(code) & set("AEIOUY" + "BGLNQSZ")
        assert not any(rude in code for rude in ("FCK", "KKK", "WTF"))
        assert codes.as_typed(f" {code[:2].lower()} {code[2:]}.") == code
