"""How far an address reaches. Paper outlasts a network and goes home, so it takes only the best."""

from ipaddress import ip_address
from typing import Literal
from urllib.parse import quote, urlsplit

LONGEST_ADDRESS = 200


def reach_of(address: str | None) -> Literal["anywhere", "network", "nowhere"]:
    try:
        host = (urlsplit(address or "").hostname or "").rstrip(".")
    except ValueError:
        return "nowhere"
    if not host or f".{host}".endswith(".localhost"):
        return "nowhere"
    try:
        number = ip_address(host)
    except ValueError:
        return "network" if host.endswith(".local") else "anywhere"
    if number.is_loopback or number.is_unspecified:
        return "nowhere"
    return "anywhere" if number.is_global else "network"


def printable(address: str | None) -> str | None:
    """In ASCII, since scanners disagree about any other letter. None if it must not be printed."""
    if not address or len(address) > LONGEST_ADDRESS or reach_of(address) != "anywhere":
        return None
    return quote(address, safe="%/:[]@!$&'()*+,;=", errors="replace")
