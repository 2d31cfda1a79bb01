"""The use cases refuse bad arguments themselves, with no server in front of them."""

from contextlib import closing

import pytest

from squaredpaper.app.classes import register, reports, rounds, seats
from squaredpaper.app.classes.room import open_room
from squaredpaper.rules.errors import RuleError
from squaredpaper.store.database import Database


@pytest.mark.parametrize(
    ("use_case", "arguments", "named"),
    [
        (register.rename_class, {"name": 3}, "name"),
        (register.add_pupils, {"pupils": "Bo"}, "pupils"),
        (register.set_plan, {"groups": [{"size": 3}]}, "groups.0.game"),
        (register.change_pupil, {"name": "Bo"}, "pupil"),
        (rounds.open_lesson, {"day": "Monday"}, "Monday"),
        (rounds.pause_all, {"paused": 1}, "paused"),
        (seats.admit, {"pupil": ["Bo"]}, "pupil"),
        (reports.projector_findings, {"earlier": "yes"}, "earlier"),
    ],
)
def test_a_bad_argument_is_named(use_case, arguments, named, tmp_path):
    with closing(Database.open(str(tmp_path / "new"))) as database, database.writing() as store:
        room = open_room(store, register.make_class(store, name="Owls", pupils=["Zoë"])["id"])
        with pytest.raises(RuleError, match=named):
            use_case(room, **arguments)
