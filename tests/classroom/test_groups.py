import pytest

from squaredpaper.classroom.groups import Group
from squaredpaper.rules.errors import RuleError


def test_a_choice_that_makes_no_board_is_refused_before_start():
    with pytest.raises(RuleError, match="nothing would match a roll that makes 11"):
        Group.read({"game": "division", "dice": [12], "top": 10})
