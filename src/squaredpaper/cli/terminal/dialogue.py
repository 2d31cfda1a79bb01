"""What the game loop needs from each game: a question for every step, and what a reply means."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from squaredpaper.cli.terminal.narration import Narrator
from squaredpaper.cli.terminal.typed import Typed
from squaredpaper.table.view import TableView
from squaredpaper.table.written_actions import Action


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

    def shown(self, view: TableView) -> TableView:
        """The view, with any choice that the table has not been told of."""

    def question(self, narrator: Narrator) -> Question: ...

    def ask_for_help(self, view: TableView) -> Action: ...

    def actions(self, narrator: Narrator, typed: Typed) -> Iterable[Action]:
        """Each is taken only if the one before went well. Raises RuleError to say what to type."""
