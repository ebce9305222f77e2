"""The sockets. It runs on the screen's own event loop, so that a phone's move falls between two of the GM's keys."""

import asyncio
import logging
import socket
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from typing import cast

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from gmscreen.config import HOST
from gmscreen.web import addresses, pages
from gmscreen.web.access import Access
from gmscreen.web.door import Door
from gmscreen.web.room import Guest, Room

LARGEST_MESSAGE = 32768
"""A change to all of the fullest sheet fits, in any script."""
MOST_IN_A_SECOND = 1 << 16
"""Bytes from one connection. Headers and a socket's own pings are no messages, yet reading them holds up the GM."""
MOST_GUESTS = 32
MOST_CONNECTIONS = 192
"""Of any kind. A browser opens several while it loads the page."""
MOST_FROM_ONE_ADDRESS = 64
SECONDS_TO_ASK = 3
MOST_UNREAD = 1 << 20
"""Bytes that a stalled phone may fall behind."""
BEAT_SECONDS = 1
_DRAWING_SECONDS = 0.015

# Anything logged would be printed over the GM's screen.
_SILENT = logging.Logger(__name__, logging.CRITICAL + 1)


class Server:
    def __init__(
        self, door: Door, access: Access, host: str, port: int, changed: Callable[[], None], named: Collection[str]
    ) -> None:
        """Listens at once, or raises OSError. `changed` is called when a phone comes, goes or acts.

        `named` are the other hosts that it answers to. One with no port holds for every port.
        """
        self._loop = asyncio.get_running_loop()
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        # The links of every adapter are IPv4.
        self._socket = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
        self.port: int = self._socket.getsockname()[1]
        own = [each.host for each in addresses.of_this_laptop()] if host in addresses.OF_EVERY_ADAPTER else [host]
        self.host = own[0]
        if host in (*addresses.OF_EVERY_ADAPTER, *addresses.OF_LOOPBACK):
            own += addresses.OF_LOOPBACK
        self._names = {f"{_bracketed(name)}:{self.port}".lower() for name in (*own, addresses.local_name())} | {*named}
        self.room, self._changed = Room(door, access, self.host), changed
        self._connections: dict[asyncio.Transport, str] = {}
        self._listener: asyncio.Server | None = None
        self._showing: asyncio.TimerHandle | None = None
        self._faults: set[type[Exception]] = set()
        self._task = self._loop.create_task(self._run())

    def link(self, key: str) -> str:
        return f"http://{_bracketed(self.host).lower()}{f':{self.port}' * (self.port != 80)}/{key}"

    def _answers_to(self, host: str) -> bool:
        found = HOST.fullmatch(host)
        return bool(found and self._names & {found["name"], f"{found['name']}:{found['port'] or 80}"})

    @property
    def running(self) -> bool:
        return not self._task.done()

    def close(self) -> None:
        """It waits for nobody."""
        if not self._loop.is_closed():
            self._task.cancel()
            self._drop_everyone()
        self._socket.close()

    def _drop_everyone(self) -> None:
        if self._listener:
            self._listener.close()
        for transport in list(self._connections):
            transport.abort()

    def show_soon(self) -> None:
        """The GM's own screen is drawn first, and a burst of moves is sent once."""
        if self._showing is None and self.room.guests:
            self._showing = self._loop.call_later(_DRAWING_SECONDS, self._show)

    def _show(self) -> None:
        self._showing = None
        for guest in list(self.room.guests):
            with self._contained(guest):
                self.room.show(guest)

    @contextmanager
    def _contained(self, guest: Guest | None = None) -> Iterator[None]:
        """A fault costs one phone its connection, so that it says that it is out of touch. The screen goes on."""
        try:
            yield
        except Exception as fault:
            if guest:
                guest.hang_up()
            if type(fault) not in self._faults:
                self._faults.add(type(fault))
                self.room.door.tell_the_gm(
                    f"Serving the phones went wrong, which is a bug ({type(fault).__name__}). The campaign is safe."
                )

    async def _run(self) -> None:
        try:
            with self._contained():
                server = await serve(
                    self._converse,
                    sock=self._socket,
                    process_request=self._answer,
                    create_connection=self._counted(),
                    max_size=LARGEST_MESSAGE,
                    open_timeout=SECONDS_TO_ASK,
                    ping_interval=5,
                    ping_timeout=10,
                    close_timeout=0.2,
                    compression=None,
                    server_header=None,
                    logger=_SILENT,
                    start_serving=False,
                )
                # It must be ours to close before it starts, or the loop would go on watching a closed socket.
                self._listener = server.server
                await self._listener.start_serving()
                while True:
                    await asyncio.sleep(BEAT_SECONDS)
                    self._beat()
        finally:
            self._drop_everyone()

    def _beat(self) -> None:
        """A page cannot see a socket's own pings, and takes silence to mean that its numbers are stale."""
        if self.room.access.refresh():
            self._after_a_guest()
        self._show()
        for guest in self.room.guests:
            guest.send(b'{"say":"beat"}')

    def _counted(self) -> type[ServerConnection]:
        open_now = self._connections

        class Counted(ServerConnection):
            second = heard = 0

            def data_received(self, data: bytes) -> None:
                second = int(self.loop.time())
                self.second, self.heard = second, len(data) + self.heard * (second == self.second)
                if self.heard > MOST_IN_A_SECOND:
                    self.transport.abort()
                else:
                    super().data_received(data)

            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                peer = str((transport.get_extra_info("peername") or "?")[0])
                full = len(open_now) >= MOST_CONNECTIONS or [*open_now.values()].count(peer) >= MOST_FROM_ONE_ADDRESS
                if full:
                    self.transport.abort()
                else:
                    open_now[self.transport] = peer

            def connection_lost(self, exc: Exception | None) -> None:
                open_now.pop(self.transport, None)
                super().connection_lost(exc)

        return Counted

    def _answer(self, _: ServerConnection, request: Request) -> Response | None:
        """None lets a socket open."""
        hosts, origins = ([value.lower() for value in request.headers.get_all(name)] for name in ("Host", "Origin"))
        if len(hosts) != 1 or origins not in ([], [f"http://{hosts[0]}"]):
            return pages.refusal(HTTPStatus.FORBIDDEN, "Use the link on the GM's screen.")
        if not self._answers_to(hosts[0]):
            words = "Use the link on the GM's screen, or ask the GM to add this address to the hosts in config.toml."
            return pages.refusal(HTTPStatus.FORBIDDEN, words)
        if request.method != "GET":
            return pages.refusal(HTTPStatus.METHOD_NOT_ALLOWED, "Open the link in a browser.", ("Allow", "GET"))
        key, name = pages.key_and_name(request)
        if (role := self.room.access.role(key)) is None:
            return pages.refusal(HTTPStatus.NOT_FOUND, "This link is wrong or old. Scan the code on the GM's screen.")
        if name != "ws":
            return pages.file(request, role)
        if len(self.room.guests) >= MOST_GUESTS:
            return pages.refusal(HTTPStatus.SERVICE_UNAVAILABLE, "Too many phones are connected.")
        return None

    async def _converse(self, connection: ServerConnection) -> None:
        request = cast(Request, connection.request)
        if len(self.room.guests) >= MOST_GUESTS:
            return
        send, hang_up = partial(_send, connection), connection.transport.abort
        guest = Guest(pages.key_and_name(request)[0], pages.device_of(request), send, hang_up)
        try:
            with self._contained(guest), suppress(ConnectionClosed):
                self.room.enter(guest)
                self._after_a_guest()
                async for data in connection:
                    if connection.transport.is_closing():
                        break
                    if self.room.hear(guest, data):
                        self._after_a_guest()
                    # Messages that are already waiting would otherwise all come before the GM's next key.
                    await asyncio.sleep(0.002)
        finally:
            self.room.guests.remove(guest)
            if self.running:
                self._after_a_guest()

    def _after_a_guest(self) -> None:
        with self._contained():
            self.show_soon()
            self._changed()


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _send(connection: ServerConnection, data: bytes) -> None:
    """It never waits, so a stalled phone holds up nobody."""
    if connection.transport.get_write_buffer_size() > MOST_UNREAD:
        connection.transport.abort()
    else:
        broadcast([connection], data.decode())
