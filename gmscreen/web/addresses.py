"""Where phones might reach this laptop. Finding out sends no packet."""

import os
import re
import socket
import subprocess
import sys
from contextlib import suppress
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

LOOPBACK = "127.0.0.1"
OF_LOOPBACK = (LOOPBACK, "localhost", "::1")
OF_EVERY_ADAPTER = ("0.0.0.0", "::")
"""A server can listen at these, but no link can lead there."""
_STAND_IN = re.compile(r"192\.0\.0\.[0-7]")
"""What a laptop makes up for itself on a network that has only IPv6 (RFC 7335)."""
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


def _unlikeliness(address: Address) -> tuple[bool, ...]:
    host, made_up = address.host, bool(_NO_REAL_NETWORK.search(address.adapter))
    return made_up, bool(out_of_reach(host)), not IPv4Address(host).is_private, not host.startswith("192.168.")


def out_of_reach(host: str) -> str:
    """Why no phone can reach this address, and what to do, as far as a last comma. Nothing if one might."""
    if host in OF_LOOPBACK:
        return "Only this laptop can open that address. Join the players' Wi-Fi"
    if _STAND_IN.fullmatch(host):
        return (
            f"No phone can reach {host}, which is all that some iPhones' hotspots give a laptop. "
            "Put everyone on a Wi-Fi network or another phone's hotspot"
        )
    return ""


def local_name() -> str:
    """What the other devices on its network call this laptop."""
    name = socket.gethostname()
    if sys.platform == "darwin":
        # A Mac's host name may be one that the router gave it.
        with suppress(OSError, subprocess.SubprocessError):
            ask = ["/usr/sbin/scutil", "--get", "LocalHostName"]
            name = subprocess.check_output(ask, stderr=subprocess.DEVNULL, text=True, timeout=1).strip()
    return f"{name.partition('.')[0]}.local"
