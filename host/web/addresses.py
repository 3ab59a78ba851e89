"""Where the server listens. Addresses come from the machine's interfaces; nothing is dialled."""

import errno
import ipaddress
import os
import socket
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from typing import NamedTuple

import ifaddr
import psutil

from host.errors import GamehostError

LOOPBACK = "127.0.0.1"
_HIGHEST_PORT = 65535
_HTTP_PORT = 80

# Containers, virtual machines and tunnels have private addresses too, but no phone can reach them.
_VIRTUAL = (
    "br-", "bridge", "cni", "docker", "hyper-v", "lxc", "lxd", "podman", "tailscale", "tap", "tun", "utun",
    "vbox", "veth", "virbr", "virtualbox", "vmnet", "vmware", "wg", "wireguard", "zerotier", "zt",
)  # fmt: skip
# Windows describes its adapters in words.
_VIRTUAL_WORDS = (
    "anyconnect", "fortinet", "hamachi", "juniper", "nordlynx", "pangp", "tunnel", "virtual", "vpn",
    "wi-fi direct", "wintun",
)  # fmt: skip
_WINDOWS_HOTSPOT = "192.168.137.1"


@dataclass(frozen=True)
class Endpoints:
    sockets: tuple[socket.socket, ...]
    table: str
    """The `address:port` for the table screen's URL."""
    phones: str
    hosts: frozenset[str]
    """The values of the Host header that mean this server."""


class Interface(NamedTuple):
    name: str
    ipv4: str


def interfaces() -> list[Interface]:
    # Windows keeps the address of an adapter that is not connected, and ifaddr does not tell.
    states = psutil.net_if_stats()
    down = {name for name, state in states.items() if not state.isup}
    by_name = psutil.net_if_addrs().items()
    live = {each.address for name, addresses in by_name if name not in down for each in addresses}
    dead = {each.address for _, addresses in by_name for each in addresses} - live
    return [
        Interface(adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and address.ip not in dead
    ]


def home_addresses(candidates: Iterable[Interface]) -> list[str]:
    """First the one that a phone in the same room most likely reaches."""
    ranked = []
    for name, text in candidates:
        address = ipaddress.ip_address(text)
        if not (address.is_loopback or address.is_link_local or address.is_unspecified):
            virtual = name.lower().startswith(_VIRTUAL) or any(w in name.lower() for w in _VIRTUAL_WORDS)
            # With no real network, the computer's own hotspot is the best of the rest.
            hotspot = text == _WINDOWS_HOTSPOT
            unusual = not address.is_private, not text.startswith("192.168.")
            ranked.append((virtual or hotspot, not hotspot, unusual, text))
    if not ranked:
        raise GamehostError(
            "Phones need a network, and this computer is on none. "
            "Join the phones' Wi-Fi or a hotspot, or name an address with --bind."
        )
    return [rank[-1] for rank in sorted(ranked)]


def _first_usable(addresses: list[str]) -> str:
    """An adapter may list an address that it has not got yet, or has lost."""
    for address in addresses:
        with suppress(OSError), socket.create_server((address, 0)):
            return address
    return addresses[0]


def open_endpoints(*, phones: bool, port: int, bind: str | None) -> Endpoints:
    if not 0 <= port <= _HIGHEST_PORT:
        raise GamehostError(
            "There is no port {}. Choose one up to {}, or 0 for any that is free.", port, _HIGHEST_PORT
        )
    if bind is None:
        # The table screen stays on loopback, where it outlives a lost Wi-Fi connection.
        listening = shown = [LOOPBACK, _first_usable(home_addresses(interfaces()))] if phones else [LOOPBACK]
    else:
        address = _parse(bind)
        if not (phones or address.is_loopback):
            raise GamehostError("Without --phones the host listens on loopback only, not on {}.", bind)
        listening = shown = [str(address)]
        if address.is_unspecified:
            found = interfaces()
            listening = ["0.0.0.0"]
            shown = [LOOPBACK, *(text for _, text in found), home_addresses(found)[0]]
    with ExitStack() as undo:
        sockets = []
        for text in listening:
            sockets.append(undo.enter_context(_listen(text, port)))
            port = sockets[0].getsockname()[1]
        undo.pop_all()
    # Browsers leave the default port out of Host and Origin.
    suffix = "" if port == _HTTP_PORT else f":{port}"
    hosts = [f"[{text}]{suffix}" if ":" in text else text + suffix for text in shown]
    return Endpoints(tuple(sockets), hosts[0], hosts[-1], frozenset([*hosts, "localhost" + suffix]))


def _parse(bind: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address:
    try:
        return ipaddress.ip_address(LOOPBACK if bind == "localhost" else bind)
    except ValueError:
        raise GamehostError(
            "--bind takes an IP address of this computer, and {} is none.", repr(bind)
        ) from None


def _listen(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        return socket.create_server((address, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            wording = "Port {} is in use. Choose another with --port, or --port 0 for any that is free."
            raise GamehostError(wording, port) from None
        if error.errno == errno.EADDRNOTAVAIL:
            wording = "{} is not an address of this computer. Choose another with --bind."
            raise GamehostError(wording, address) from None
        cause = os.strerror(error.errno or 0) + "."
        raise GamehostError("Cannot listen on {}, port {}: {}", address, port, cause) from None
