import dataclasses
from random import Random

import pytest

from squaredpaper.rules.copying import replace
from squaredpaper.rules.euclid import Euclid
from squaredpaper.table.actions import decide
from squaredpaper.table.setup import read_setup
from squaredpaper.table.state import Table
from squaredpaper.table.view import view_of


def test_a_changed_copy_is_what_the_standard_library_makes():
    game = Euclid.start(("A", "B"))
    copy = replace(game, top=50)
    assert copy == dataclasses.replace(game, top=50)
    assert (game.top, copy.top) == (100, 50)
    with pytest.raises(dataclasses.FrozenInstanceError):
        copy.top = 20


def test_a_field_that_does_not_exist_is_refused():
    with pytest.raises(TypeError, match="bottom"):
        replace(Euclid.start(("A", "B")), bottom=1)


def copied_in_play():
    record = {"game": "squares", "kind": "addition", "board": [[7]], "players": ["A", "B"]}
    table = Table.open(read_setup(record | {"first": 0}))
    for action in ({"roll": None}, {"help": True}, {"answer": 7}):
        table = table.after(decide(table, action, (0, 1), Random(1)))
    view_of(table)
    return [table, table.position, table.working, table.game, table.seats[0]]


@pytest.mark.parametrize("original", copied_in_play(), ids=lambda part: type(part).__name__)
def test_the_library_still_keeps_a_dataclass_as_its_fields_and_nothing_else(original):
    fields = dataclasses.fields(original)
    assert list(vars(original)) == list(original.__dataclass_fields__) == [f.name for f in fields]
    assert all(field.init for field in fields) and not hasattr(original, "__post_init__")
    assert vars(replace(original)) == vars(dataclasses.replace(original))
