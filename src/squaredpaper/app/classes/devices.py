"""A pupil's device: typing a code, tapping a name, and asking which game to show."""

from typing import Literal, TypedDict


class OfferedName(TypedDict):
    id: str
    name: str
    taken: bool


GameCode = TypedDict("GameCode", {"for": Literal["game"]})
ClassCode = TypedDict(
    "ClassCode",
    {"for": Literal["class"], "lesson": str, "started": bool, "pupils": list[OfferedName]},
)
KnownCode = GameCode | ClassCode


class DeviceView(TypedDict):
    names: list[str]
    lesson: str | None
    """Differs from one lesson to the next."""
    started: bool
    game: str | None
    """Their game in this round, which the device's token plays."""


class JoinedDevice(DeviceView):
    token: str
