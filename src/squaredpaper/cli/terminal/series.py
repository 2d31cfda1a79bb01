"""Playing one game after another, each saved as it goes."""

import shlex
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

from rich.text import Text

from squaredpaper.cli.terminal.saving import save, unused
from squaredpaper.cli.terminal.screen import Screen
from squaredpaper.cli.terminal.sitting import Sitting
from squaredpaper.cli.terminal.typed import understand
from squaredpaper.table.setup import Setup
from squaredpaper.table.state import Table
from squaredpaper.words import say


class Series:
    def __init__(self, screen: Screen, language: str, chance: Random, path: Path) -> None:
        self.screen, self.language, self.chance = screen, language, chance
        self.first_path = self.path = path
        self.saved: tuple[Path, bool] | None = None
        """The last file written, and whether its game is finished."""
        self.failure: OSError | None = None

    def play(self, setup: Setup) -> None:
        with suppress(EOFError, KeyboardInterrupt), self.screen.listening():
            while True:
                table = Table.open(setup)
                sitting = Sitting(table, self.screen, self.language, self.chance, self._keep)
                sitting.play()
                if not table.human_seats or not self._wants_another():
                    break
                setup, self.path = sitting.table.rematch(self.chance), unused(self.first_path)
        self._say_where()

    def _keep(self, table: Table) -> None:
        # A full disk is no reason to end a child's game. It is reported at the end.
        try:
            save(table, self.path)
            self.saved, self.failure = (self.path, table.finished), None
        except OSError as error:
            self.failure = error

    def _wants_another(self) -> bool:
        self.screen.write(Text(say("terminal.ask.again", self.language) + " "))
        return understand(self.screen.read(), self.language).meaning == "yes"

    def _say_where(self) -> None:
        self.screen.print([Text()])
        if self.failure:
            raise OSError(self.failure.errno, self.failure.strerror, str(self.path))
        if self.saved:
            path, is_finished = self.saved
            words = ["replay", "--step"] if is_finished else ["play", "--resume"]
            join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
            key = "terminal.saved.finished" if is_finished else "terminal.saved.unfinished"
            command = join(["squaredpaper", *words, str(path)])
            self.screen.print([Text(say(key, self.language)), Text(f"  {command}")])
