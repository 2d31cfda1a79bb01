"""Which facts a child needs, worked out from their answers, and spinners that bring them up."""

from squaredpaper.practice.answers import Answer
from squaredpaper.practice.knowledge import Knowledge
from squaredpaper.practice.planning import Plan, plan, plan_from

__all__ = ["Answer", "Knowledge", "Plan", "plan", "plan_from"]
