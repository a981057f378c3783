"""Taking a port, and the connections that come to it.

asyncio's own server will not do: on Windows, one connection that is reset while it is being accepted closes
the listening socket for good (cpython#93821).
"""

import asyncio
import errno
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, suppress

from slaphappy.engine.errors import BadInput

BACKLOG = 1024
_OUT_OF_ROOM = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)
# Windows refuses a port that it has set aside, as Unix refuses a low one.
_FORBIDDEN = (errno.EACCES, getattr(errno, "WSAEACCES", None))


def bind(host: str, port: int, spare_ports: int = 0) -> list[socket.socket]:
    """A socket for each of the host's addresses, all on one port. `spare_ports` later ones may stand in."""
    try:
        return _bind_all(host, port)
    except (socket.gaierror, UnicodeError) as error:
        raise BadInput(f"cannot listen on {host!r}: that is no address of this machine") from error
    except OSError as error:
        if error.errno not in (errno.EADDRINUSE, *_FORBIDDEN):
            absent = error.errno == errno.EADDRNOTAVAIL
            cause = "that is no address of this machine" if absent else error.strerror
            raise BadInput(f"cannot listen on {host} port {port}: {cause}") from error
        if spare_ports and 0 < port < 65535:
            return bind(host, port + 1, spare_ports - 1)
        cause = "is already in use" if error.errno == errno.EADDRINUSE else "is reserved by the system"
        raise BadInput(f"port {port} {cause}: choose another with --port") from error


def _bind_all(host: str, port: int) -> list[socket.socket]:
    found = socket.getaddrinfo(host or None, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
    places = dict.fromkeys((family, address) for family, _, _, _, address in found)
    listeners = []
    with ExitStack() as undo:
        for family, (ip, _, *scope) in places:
            try:
                listener = socket.create_server((ip, port, *scope), family=family, backlog=BACKLOG)
            except OSError as error:
                # `localhost` names ::1 even where IPv6 is switched off.
                no_ipv6 = family == socket.AF_INET6 and error.errno in (
                    errno.EADDRNOTAVAIL,
                    errno.EAFNOSUPPORT,
                )
                if no_ipv6 and any(other == socket.AF_INET for other, _ in places):
                    continue
                raise
            listeners.append(undo.enter_context(listener))
            port = listener.getsockname()[1]
        undo.pop_all()
    return listeners


@asynccontextmanager
async def accepting(
    listeners: list[socket.socket], protocol: Callable[[], asyncio.Protocol]
) -> AsyncIterator[None]:
    tasks = [asyncio.create_task(_accept(listener, protocol)) for listener in listeners]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        # Screens that are told to reconnect should be refused at once, and not left waiting.
        for listener in listeners:
            listener.close()


async def _accept(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    loop = asyncio.get_running_loop()

    async def take(connection: socket.socket) -> None:
        with suppress(OSError):
            await loop.connect_accepted_socket(protocol, connection)

    listener.setblocking(False)
    # Not a task group, in which one connection's fault would end the listening.
    arrivals: set[asyncio.Task[None]] = set()
    while True:
        try:
            connection, _ = await loop.sock_accept(listener)
        except OSError as error:
            await asyncio.sleep(0.1 if error.errno in _OUT_OF_ROOM else 0)
        else:
            arrivals.add(arrival := asyncio.create_task(take(connection)))
            arrival.add_done_callback(arrivals.discard)
