import re

import pytest

from squaredpaper.cli.terminal.pictures import draw_help
from squaredpaper.words import languages


def drawn(picture, *numbers):
    words, lines = draw_help(picture, list(numbers))
    assert all(words.say(language) for language in languages())
    assert len(lines) <= 21 and all(len(line) < 50 for line in lines)
    return "\n".join(lines)


def numbers_in(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def test_the_dots_are_as_many_as_the_sum_says():
    frames = drawn("ten_frames", 6, 5)
    assert (frames.count("●"), frames.count("○"), frames.count("·")) == (6, 5, 9)
    assert [row.count("●") for row in drawn("array", 3, 7).splitlines()] == [7, 7, 7]
    assert [row.count("●") for row in drawn("share", 24, 6).splitlines()] == [6] * 4
    assert drawn("equal_rows", 14, 4).splitlines()[3:] == ["○ ○"]


@pytest.mark.parametrize("a", [1, 2, 6, 12, 20, 47, 100])
@pytest.mark.parametrize("b", [2, 6, 11, 20, 30, 100])
def test_help_stops_short_of_the_answer_with_any_dice(a, b):
    for picture in ("ten_frames", "count_on"):
        assert a + b not in numbers_in(drawn(picture, a, b))
    for picture in ("array", "count_rows"):
        assert a == 1 or a * b not in numbers_in(drawn(picture, a, b))
    assert drawn("number_line", a + b, a).count("●") == 2
    hops = [int(hop) for hop in re.findall(r"\+(\d+)", drawn("count_up", a + b, a))]
    assert sum(hops) == b and len(hops) > 1


@pytest.mark.parametrize(
    ("picture", "numbers"),
    [("share", (10_000, 100)), ("equal_rows", (9_900, 1)), ("rectangle", (9_973, 9_973))],
)
def test_a_number_too_large_for_dots_gets_none(picture, numbers):
    assert "●" not in drawn(picture, *numbers)
