import pytest

from squaredpaper.engine.layout import NO_SQUARE, layout_of
from squaredpaper.rules.dice import all_rolls
from squaredpaper.rules.kinds import KINDS
from tests.support.boards import classic


@pytest.mark.parametrize("kind", KINDS)
def test_each_roll_has_an_outcome_with_its_sides_and_its_share_of_the_chance(kind):
    board = classic(kind, (6, 9))
    layout, rolls = layout_of(board), all_rolls(board.dice)
    allowed = [board.matching_sides(faces) for faces in rolls]
    for sides, outcome in zip(allowed, layout.outcome_of, strict=True):
        words = layout.matching[outcome].tolist()
        assert sum(word << 64 * place for place, word in enumerate(words)) == sides
        assert layout.chances[outcome] == pytest.approx(allowed.count(sides) / len(rolls))


def test_only_a_shared_side_has_a_second_square():
    squares_of = layout_of(classic("plain", (1, 2))).squares_of.tolist()
    assert [squares for squares in squares_of if squares[1] != NO_SQUARE] == [[0, 1]]
