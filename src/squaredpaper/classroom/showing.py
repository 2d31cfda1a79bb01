"""What the projector shows of a class's games. It names no pupil. Lessons come newest first."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from squaredpaper.classroom.findings import LessonFindings
from squaredpaper.investigate.charts import chart_of
from squaredpaper.investigate.rolls import tally_of
from squaredpaper.rules.dice import Dice, write_dice
from squaredpaper.rules.kinds import KINDS

MOST_CHARTS = 60

_ROLLED_LIKE = {"multiples": "addition", "factors": "multiplication"}
"""These kinds work out the same number from a roll, so their rolls are pooled."""


def dice_totals(lessons: Sequence[LessonFindings]) -> list[dict[str, Any]]:
    """The fair rolls for each sum and pair of dice, those of the latest lesson first."""
    rolled: defaultdict[tuple[str, Dice], Counter[int]] = defaultdict(Counter)
    for lesson in lessons:
        for (kind, dice, number), times in lesson.findings.rolls.items():
            rolled[_ROLLED_LIKE.get(kind, kind), dice][number] += times
    return [
        {"kind": kind, "dice": write_dice(dice), "tally": asdict(tally_of(KINDS[kind], dice, seen))}
        for (kind, dice), seen in rolled.items()
    ]


def finished_charts(lessons: Sequence[LessonFindings]) -> list[dict[str, Any]]:
    """The latest different charts, oldest first."""
    charts = dict.fromkeys(chart for lesson in lessons[::-1] for chart in lesson.findings.charts)
    return [asdict(chart_of(*chart)) for chart in list(charts)[-MOST_CHARTS:]]
