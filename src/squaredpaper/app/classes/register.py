"""Classes, their lists of pupils, and what each group plays."""

from typing import NotRequired, TypedDict

from squaredpaper.classroom.groups import GroupPlan


class ListedClass(TypedDict):
    id: str
    name: str
    pupils: int


class ClassList(TypedDict):
    classes: list[ListedClass]


class ClassToken(TypedDict):
    token: str


class MadeClass(ClassToken):
    id: str


class RosterPreview(TypedDict):
    pupils: list[str]


class ClassPlan(TypedDict):
    groups: list[GroupPlan]
    members: NotRequired[dict[str, int]]
    """The pupils who move, by id, each with the index of their new group."""


class PupilChange(TypedDict, total=False):
    name: str | None
    help: str | None
    """Null leaves it to the group again."""
