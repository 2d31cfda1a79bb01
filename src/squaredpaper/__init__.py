"""Pencil-and-dice maths games. The names in `__all__` are the public interface."""

from squaredpaper.players import choose
from squaredpaper.practice import plan
from squaredpaper.rules.errors import RuleError
from squaredpaper.rules.records import load

__all__ = ["RuleError", "__version__", "choose", "load", "plan"]
__version__ = "1.0.0"
