"""This machine's addresses, and which of them other devices can reach."""

import socket
from ipaddress import IPv4Address, IPv6Address, ip_address

from squaredpaper.server.settings import Settings

# Tablets cannot reach the networks of containers, virtual machines and tunnels.
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vbox", "virtualbox", "vm", "tun", "utun")


def lan_addresses() -> list[str]:
    """The likeliest first. Read from the interfaces afresh, as a laptop moves between networks."""
    import psutil

    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower(), IPv4Address(address.address))
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in running and address.family == socket.AF_INET
    ]
    found.sort(
        key=lambda it: (it[1].is_link_local, it[0].startswith(_VIRTUAL), not it[1].is_private)
    )
    return [str(address) for _, address in found if not address.is_loopback]


def reachable_url(settings: Settings) -> str | None:
    """Where other devices find this server, with no slash at the end. None if they cannot."""
    if settings.public_url:
        return settings.public_url
    addresses = lan_addresses() if settings.lan else []
    return f"http://{addresses[0]}:{settings.port}" if addresses else None


def read_address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(text)
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    address = read_address(host)
    return address.is_loopback if address else host == "localhost"
