"""The report: who needs help with which facts. It knows nothing of who won.

A report is JSON, which the teacher's page and the PDF both draw. It has a section for each sign,
because a lesson on adding says nothing about the change in multiplying.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from squaredpaper.classroom.facts import SIGNS, Family, families, grid_place, turns_round
from squaredpaper.classroom.findings import LessonFindings
from squaredpaper.classroom.tally import Tally, total
from squaredpaper.rules.arithmetic import Fact

Json = dict[str, Any]
Facts = defaultdict[Fact, Tally]

FEWEST_FOR_A_CHANGE = 5
"""A lesson with fewer first answers than this is not compared with another."""
MOST_TO_RETEACH = 6


def recent(lessons: Sequence[LessonFindings], last: int | None) -> list[LessonFindings]:
    """The last few of the lessons in which anyone answered, or all of them."""
    answered = [lesson for lesson in lessons if lesson.findings.tallies]
    return answered[-last:] if last else answered


def make_report(
    names: Mapping[str, str], lessons: Sequence[LessonFindings], last: int | None = None
) -> Json:
    """Facts are counted over the `last` lessons. The change is shown across all of them."""
    counted = recent(lessons, last)
    numbers = {lesson.number for lesson in counted}
    sections = {sign: _Section(sign, names) for sign in SIGNS}
    for lesson in lessons:
        for (pupil, fact), tally in lesson.findings.tallies.items():
            if pupil in names:
                section = sections[fact.sign]
                section.by_lesson[lesson.number][pupil].add(tally)
                if lesson.number in numbers:
                    section.by_pupil[pupil][fact].add(tally)
    days = {lesson.number: lesson.day for lesson in lessons}
    return {
        "lessons": [{"number": lesson.number, "day": lesson.day} for lesson in counted],
        "sections": [section.to_json(days) for section in sections.values() if section.by_pupil],
    }


def most_missed(facts: Mapping[Fact, Tally]) -> list[Fact]:
    """The facts that were missed or needed help: most often first, then by their share."""
    missed = [fact for fact, tally in facts.items() if tally.unsure]
    return sorted(missed, key=lambda f: (-facts[f].unsure, facts[f].tries, -f.left, -f.right))


class _Section:
    def __init__(self, sign: str, names: Mapping[str, str]) -> None:
        self.sign, self.names = sign, names
        self.by_pupil: defaultdict[str, Facts] = defaultdict(lambda: defaultdict(Tally))
        self.by_lesson: defaultdict[int, defaultdict[str, Tally]] = defaultdict(
            lambda: defaultdict(Tally)
        )

    def to_json(self, days: Mapping[int, str]) -> Json:
        facts: Facts = defaultdict(Tally)
        for own in self.by_pupil.values():
            for fact, tally in own.items():
                facts[fact].add(tally)
        places = [place for fact in facts if (place := grid_place(fact))]
        rows, columns = {row for row, _ in places}, {column for _, column in places}
        if turns_round(self.sign):
            rows = columns = rows | columns
        lessons = {number: total(own.values()) for number, own in self.by_lesson.items()}
        return {
            "sign": self.sign,
            "kind": SIGNS[self.sign],
            "rows": sorted(rows),
            "columns": sorted(columns),
            "class": _summary(facts, lessons, days),
            "reteach": self._to_reteach(facts),
            "pupils": [
                {"id": pupil, "name": name}
                | _summary(self.by_pupil[pupil], self._lessons_of(pupil), days)
                for pupil, name in self.names.items()
                if pupil in self.by_pupil
            ],
        }

    def _lessons_of(self, pupil: str) -> dict[int, Tally]:
        return {number: own[pupil] for number, own in self.by_lesson.items() if pupil in own}

    def _to_reteach(self, facts: Facts) -> list[Json]:
        weak = [f for f in most_missed(facts) if facts[f].standing in ("reteach", "growing")]
        weak.sort(key=lambda fact: facts[fact].standing != "reteach")
        return [
            _fact_line(fact, facts[fact]) | {"pupils": self._who_missed(fact)}
            for fact in weak[:MOST_TO_RETEACH]
        ]

    def _who_missed(self, fact: Fact) -> list[str]:
        unsure = {p for p, own in self.by_pupil.items() if fact in own and own[fact].unsure}
        return [name for pupil, name in self.names.items() if pupil in unsure]


def _summary(facts: Facts, lessons: Mapping[int, Tally], days: Mapping[int, str]) -> Json:
    """The same figures for the class as for one pupil."""
    tables: defaultdict[Family, Tally] = defaultdict(Tally)
    for fact, tally in facts.items():
        for family in families(fact):
            tables[family].add(tally)
    # Of the thousands of facts beyond the grid, only those that gave trouble are worth a line.
    listed = [f for f, tally in facts.items() if grid_place(f) or tally.unsure or tally.hints]
    compared = [t.percent or 0 for t in lessons.values() if t.tries >= FEWEST_FOR_A_CHANGE]
    return _counts(total(facts.values())) | {
        "facts": [
            _fact_line(fact, facts[fact])
            for fact in sorted(listed, key=lambda fact: (fact.left, fact.right))
        ],
        "tables": [
            {"table": family, "standing": tables[family].standing} | _counts(tables[family])
            for family in sorted(tables, key=lambda family: (isinstance(family, str), family))
        ],
        "needs": [str(f) for f in most_missed(facts) if facts[f].standing == "reteach"],
        "lessons": [{"number": n, "day": days[n]} | _counts(t) for n, t in lessons.items()],
        "change": compared[-1] - compared[-2] if len(compared) > 1 else None,
    }


def _fact_line(fact: Fact, tally: Tally) -> Json:
    return _counts(tally) | {
        "fact": str(fact),
        "answer": fact.answer,
        "place": grid_place(fact),
        "standing": tally.standing,
        "wrong": tally.wrong_answers,
    }


def _counts(tally: Tally) -> Json:
    return {
        "tries": tally.tries,
        "right": tally.right,
        "percent": tally.percent,
        "helped": tally.helped,
        "hints": tally.hints,
    }
