"""Where phones might reach this laptop. Finding out sends no packet."""

import os
import re
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

LOOPBACK = "127.0.0.1"
OF_LOOPBACK = (LOOPBACK, "localhost", "::1")
OF_EVERY_ADAPTER = ("0.0.0.0", "::")
"""A server can listen at these, but no link can lead there."""
_NO_REAL_NETWORK = re.compile(
    r"vpn|virtual|vmnet|vbox|docker|veth|bridge|^br-|^virbr|tailscale|wireguard|^(u?tun|tap|wg|zt)", re.I
)


class Address(NamedTuple):
    host: str
    adapter: str


def of_this_laptop() -> list[Address]:
    """The likeliest to be the table's Wi-Fi first. GMSCREEN_HOST stands in for them all."""
    if (host := os.environ.get("GMSCREEN_HOST", "").strip()) and host not in OF_EVERY_ADAPTER:
        return [Address(host, "GMSCREEN_HOST")]
    found = [
        Address(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (IPv4Address(ip.ip).is_loopback or IPv4Address(ip.ip).is_link_local)
    ]
    return sorted(found, key=_unlikeliness) or [Address(LOOPBACK, "no network")]


def _unlikeliness(address: Address) -> tuple[bool, bool, bool]:
    made_up = bool(_NO_REAL_NETWORK.search(address.adapter))
    return made_up, not IPv4Address(address.host).is_private, not address.host.startswith("192.168.")
