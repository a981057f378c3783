"""Taking a port, and keeping it. These matter most on Windows."""

import errno
import socket
import struct
import sys

import pytest

from slaphappy.engine.errors import BadInput
from slaphappy.server.listening import bind

RESET_ON_CLOSE = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)


@pytest.fixture
def taken():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        yield holder.getsockname()[1]


async def test_connections_that_are_reset_as_they_arrive_do_not_close_the_door(http, server):
    for _ in range(100):
        with socket.create_connection(("127.0.0.1", server.port)) as phone:
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, RESET_ON_CLOSE)
    async with http.get(f"{server.url}/healthz") as response:
        assert response.status == 200


def test_a_port_that_is_taken_is_named(taken):
    with pytest.raises(BadInput, match=f"port {taken} is already in use"):
        bind("127.0.0.1", taken)


def test_a_later_port_stands_in_where_that_is_allowed(taken):
    (listener,) = bind("127.0.0.1", taken, spare_ports=50)
    with listener:
        assert taken < listener.getsockname()[1] <= taken + 50


def test_every_address_of_a_name_gets_the_same_port():
    listeners = bind("localhost", 0)
    assert len({listener.getsockname()[1] for listener in listeners}) == 1
    for listener in listeners:
        listener.close()


@pytest.mark.parametrize(
    ("number", "cause"),
    [
        (getattr(errno, "WSAEACCES", errno.EACCES), "port 80 is reserved by the system"),
        (errno.EADDRNOTAVAIL, "no address of this machine"),
        (errno.ENETDOWN, "the system's own words"),
    ],
)
def test_a_refusal_to_listen_names_its_cause(monkeypatch, number, cause):
    def refuse(*args, **options):
        raise OSError(number, "the system's own words")

    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(BadInput, match=cause):
        bind("127.0.0.1", 80)
