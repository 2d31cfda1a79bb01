"""What the teacher's screen and the projector are told about a class."""

from typing import Literal, TypedDict

from squaredpaper.app.games import Invitation
from squaredpaper.classroom.attention import Trouble
from squaredpaper.classroom.groups import GroupPlan
from squaredpaper.table.view import TableView

LessonState = Literal["lobby", "playing", "paused", "stopped", "ended"]
PupilState = Literal["absent", "admitted", "here", "offline", "away"]


class LessonView(TypedDict):
    number: int
    day: str
    state: LessonState
    round: int
    """0 until the lesson starts."""
    invitation: Invitation | None
    """Null once the code has run out."""


class PupilView(TypedDict):
    id: str
    name: str
    group: int
    help: str | None
    """Null leaves it to the group."""
    game: str | None
    joined: bool
    state: PupilState


class ClassGame(TypedDict):
    id: str
    view: TableView
    pupils: list[str | None]
    """The id of the pupil in each seat."""
    trouble: Trouble | None


class TeacherView(TypedDict):
    id: str
    name: str
    groups: list[GroupPlan]
    lesson: LessonView | None
    pupils: list[PupilView]
    games: list[ClassGame]
    """Those of this round."""


class ProjectorView(TypedDict):
    name: str
    lesson: LessonView | None
    here: int
    """How many pupils have joined."""
    all: int
