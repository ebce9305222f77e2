"""Serving one campaign to the phones: where it listens, its links, and who is there."""

import errno
from collections.abc import Callable
from functools import partial

from gmscreen.config import read_config
from gmscreen.engine.words import reason
from gmscreen.storage import places
from gmscreen.storage.files import Unusable
from gmscreen.table.common import Host
from gmscreen.table.door import Door, Served
from gmscreen.web import addresses
from gmscreen.web.access import Access
from gmscreen.web.server import Server

USUAL_PORT = 7412
_BUSY = (errno.EADDRINUSE, errno.EACCES, 10013, 10048)
"""The last two are Windows'."""


def access_to(table: Host) -> Access:
    return Access(places.data_folder() / "phones", str(table.store.history.do(lambda history: history.get("id"))))


class Hosting:
    def __init__(self, table: Served, changed: Callable[[], None], host: str = "", port: int | None = None) -> None:
        """With no host or port it takes last time's, so that last week's link still works. Raises Unusable."""
        self.access, self._door, self._changed = access_to(table), Door(table), changed
        self._keeps_port = port != 0
        self.addresses = addresses.of_this_laptop()
        known = [each.host for each in self.addresses]
        self.server = self._listen(
            host or (self.access.kept.host if self.access.kept.host in known else known[0]), port
        )

    def _listen(self, host: str, port: int | None) -> Server:
        kept = self.access.kept
        usual = kept.port or USUAL_PORT
        serve = partial(
            Server, self._door, self.access, host, changed=self._changed, named=read_config().settings.hosts
        )
        try:
            try:
                server = serve(usual if port is None else port)
            except OSError as error:
                if port is not None or error.errno not in _BUSY:
                    raise
                server = serve(0)
                self._door.tell_the_gm(f"Port {usual} is busy, so the link has port {server.port}.")
        except (OSError, ValueError, TypeError, OverflowError) as error:
            why = reason(error).partition(" (while")[0] if isinstance(error, OSError) else "that is no address"
            raise Unusable(f"Nothing can be served at {host}{f', port {port}' * bool(port)}: {why}.") from error
        # Having had no network once is no reason to stay off it.
        kept.host, kept.port = (
            kept.host if addresses.out_of_reach(server.host) else server.host,
            kept.port if port == 0 else server.port,
        )
        self.access.save()
        if self.access.unsaved:
            self._door.tell_the_gm(
                f"{self.access.path.parent} cannot be written, so this link lasts only until you quit."
            )
        return server

    @property
    def link(self) -> str:
        return self.server.link(self.access.kept.key)

    @property
    def tv_link(self) -> str:
        return self.server.link(self.access.kept.tv_key)

    @property
    def out_of_reach(self) -> str:
        return addresses.out_of_reach(self.server.host)

    def seats(self) -> dict[str, tuple[str, str]]:
        """By PC: their name, and whether their seat is `connected`, `away` or `free`."""
        present = self.server.room.present()
        return {
            pc: (
                name,
                "connected" if pc in present else "away" if self.access.is_taken(pc, self.server.host) else "free",
            )
            for pc, name in self._door.seats().items()
        }

    def next_address(self) -> bool:
        """Says whether there was another. The list is made afresh, since the laptop may have joined a network."""
        self.addresses = addresses.of_this_laptop()
        hosts = [each.host for each in self.addresses]
        host = hosts[(hosts.index(self.server.host) + 1) % len(hosts) if self.server.host in hosts else 0]
        if host == self.server.host:
            return False
        old, self.server = self.server, self._listen(host, None)
        old.close()
        return True

    def close(self) -> None:
        self.server.close()
        # A second gmscreen may have found this port busy and kept another. The phones have this one.
        if self._keeps_port:
            self.access.refresh()
            self.access.kept.port = self.server.port
            self.access.save()
