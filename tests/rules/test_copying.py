import dataclasses

import pytest

from squaredpaper.rules.copying import replace
from squaredpaper.rules.euclid import Euclid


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
