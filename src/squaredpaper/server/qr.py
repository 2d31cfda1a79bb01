"""Invitations: a link to the join page, and its QR code."""

from functools import lru_cache

from squaredpaper.app.games import Invitation
from squaredpaper.server.addresses import reachable_url
from squaredpaper.server.settings import Settings


@lru_cache(maxsize=256)
def qr_rows(text: str) -> list[list[int]]:
    """1 is dark. The light margin that a scanner needs is left to whoever draws it."""
    import segno

    return [list(row) for row in segno.make_qr(text, error="m").matrix]


def invitation(settings: Settings, code: str) -> Invitation:
    address = reachable_url(settings)
    url = f"{address}/join#code={code}" if address else None
    return {"code": code, "url": url, "qr": qr_rows(url) if url else None}
