"""What a class's answers come to: the report, the practice board and the projector's findings."""

from typing import Literal, TypedDict

from squaredpaper.app.boards import CodedBoard
from squaredpaper.classroom.projector import DiceTotals
from squaredpaper.classroom.report_format import Report
from squaredpaper.investigate.charts import Chart

Sign = Literal["+", "−", "×", "÷"]
Reports = list[Report]


class PracticeBoard(CodedBoard):
    facts: list[str]
    """The missed facts that can come up on it, the most missed first."""


class ProjectorFindings(TypedDict):
    dice: list[DiceTotals]
    charts: list[Chart]
