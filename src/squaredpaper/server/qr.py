"""Invitations: a link to the join page, and its QR code."""

from squaredpaper.app.games import Invitation
from squaredpaper.paper.qr_rows import qr_rows
from squaredpaper.server.addresses import reachable_url
from squaredpaper.server.settings import Settings


def invitation(settings: Settings, code: str) -> Invitation:
    address = reachable_url(settings)
    url = f"{address}/join#code={code}" if address else None
    return {"code": code, "url": url, "qr": qr_rows(url) if url else None}
