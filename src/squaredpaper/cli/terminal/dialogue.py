"""What a sitting needs from each game: a question for every step, and what a reply means."""

from collections.abc import Iterable
from typing import Any, NamedTuple, Protocol

from squaredpaper.cli.terminal.looks import View
from squaredpaper.cli.terminal.telling import Teller
from squaredpaper.cli.terminal.typed import Typed

Action = dict[str, Any]


class Question(NamedTuple):
    task: str
    prompt: str = ""
    """What stands just before the child's typing, such as "3 + 4 ="."""


class Dialogue(Protocol):
    """Asks for each step of a turn, and makes actions of the replies."""

    @property
    def cursor(self) -> int | None: ...

    def forget(self) -> None:
        """Drops a half-made choice, because the game has moved on or back."""

    def chosen(self, view: View) -> View | None:
        """The square whose sides are on offer, as a view holds it."""

    def question(self, teller: Teller) -> Question: ...

    def actions(self, teller: Teller, typed: Typed) -> Iterable[Action]:
        """Each is taken only if the one before went well. Raises RuleError to say what to type."""
