"""What a lesson's logs come to: the answers, the fair rolls and the finished charts.

An ended lesson's findings are stored beside it and added to the class's, so a report costs the
same however long the class has played. They can always be worked out again from the logs.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Self

from squaredpaper.classroom.answer_counts import AnswerCounts, SeatOwner, count_log
from squaredpaper.investigate.rolls import rolls_of_game
from squaredpaper.rules.arithmetic import Fact
from squaredpaper.rules.dice import Dice, read_dice, write_dice
from squaredpaper.rules.euclid import Euclid
from squaredpaper.rules.squares import Squares
from squaredpaper.table.entries import Entry, write_fact
from squaredpaper.table.setup import Setup
from squaredpaper.table.state import Table

Chart = tuple[int, int, int]
"""A finished game of Euclid's: its first two marks and the chart's last number."""

MOST_CHARTS = 60

_fact = lru_cache(maxsize=8192)(Fact)


@dataclass
class Findings:
    answers: defaultdict[tuple[str, Fact], AnswerCounts] = field(
        default_factory=lambda: defaultdict(AnswerCounts)
    )
    """By pupil and fact."""
    rolls: Counter[tuple[str, Dice, int]] = field(default_factory=Counter)
    """By kind, dice and the number that came up. Lucky dice are left out: they are not fair."""
    charts: list[Chart] = field(default_factory=list)

    def add_game(self, setup: Setup, log: Sequence[Entry], owners: Mapping[int, SeatOwner]) -> None:
        for pupil, fact, counts in count_log(log, owners):
            self.answers[pupil, fact].add(counts)
        start = Table.open(setup).game
        if isinstance(start, Euclid):
            table = Table.open(setup, log)
            # Until the players have found the end themselves, the chart would give it away.
            if isinstance(game := table.game, Euclid) and game.played_out and table.finished:
                self.charts.append((game.marks[0], game.marks[1], game.top))
        elif isinstance(start, Squares) and start.board.kind.fact:
            kind, dice = start.board.kind.name, start.board.dice
            bars = rolls_of_game(start, log)["tally"]["bars"]
            self.rolls.update(
                {(kind, dice, bar["number"]): bar["rolled"] for bar in bars if bar["rolled"]}
            )

    def add(self, later: "Findings") -> None:
        """Of the charts, only the latest different ones are kept."""
        for key, counts in later.answers.items():
            self.answers[key].add(counts)
        self.rolls.update(later.rolls)
        self.charts = list(dict.fromkeys(self.charts + later.charts))[-MOST_CHARTS:]

    def to_json(self) -> dict[str, Any]:
        return {
            "tallies": [
                [pupil, *write_fact(fact), t.tries, t.right, t.helped, t.hints, [*t.wrong.items()]]
                for (pupil, fact), t in self.answers.items()
            ],
            "rolls": [
                [kind, write_dice(dice), number, times]
                for (kind, dice, number), times in self.rolls.items()
            ],
            "charts": self.charts,
        }

    @classmethod
    def from_json(cls, written: Mapping[str, Any]) -> Self:
        findings = cls(charts=[tuple(chart) for chart in written["charts"]])
        for pupil, left, sign, right, tries, correct, helped, hints, wrong in written["tallies"]:
            counts = AnswerCounts(tries, correct, helped, hints, dict(wrong))
            findings.answers[pupil, _fact(left, sign, right)] = counts
        for kind, dice, number, times in written["rolls"]:
            findings.rolls[kind, read_dice(dice), number] = times
        return findings


@dataclass(frozen=True)
class LessonFindings:
    number: int
    day: str
    findings: Findings


@dataclass(frozen=True)
class Period:
    """Some lessons, taken together."""

    days: dict[int, str]
    """The date of each, by its number, oldest first."""
    findings: Findings

    @classmethod
    def of(cls, lessons: Iterable[LessonFindings]) -> Self:
        period = cls({}, Findings())
        for lesson in sorted(lessons, key=lambda lesson: lesson.number):
            period.days[lesson.number] = lesson.day
            period.findings.add(lesson.findings)
        return period
