"""One game at the terminal, from its set-up until it ends or the players leave."""

from collections.abc import Callable
from random import Random
from typing import cast

from rich.text import Text

from squaredpaper.cli.terminal import prompts
from squaredpaper.cli.terminal.board import square_name
from squaredpaper.cli.terminal.dialogue import Action, Dialogue, Question
from squaredpaper.cli.terminal.euclid import EuclidDialogue
from squaredpaper.cli.terminal.scene import Lines, Scene
from squaredpaper.cli.terminal.screen import Screen
from squaredpaper.cli.terminal.squares import SquaresDialogue
from squaredpaper.cli.terminal.telling import Teller, written
from squaredpaper.cli.terminal.typed import Typed, understand
from squaredpaper.rules.errors import RuleError
from squaredpaper.rules.events import WrittenDraw
from squaredpaper.rules.squares import Squares
from squaredpaper.table.actions import computer_entry, decide
from squaredpaper.table.entries import Entry
from squaredpaper.table.state import Table
from squaredpaper.table.view import view_of

_NEWS_KEPT = 3


class Sitting:
    def __init__(
        self,
        table: Table,
        screen: Screen,
        language: str,
        chance: Random,
        keep: Callable[[Table], None],
    ) -> None:
        """`keep` is given the table after each change to its record, and when it is finished."""
        self.table, self.screen, self.language = table, screen, language
        self.chance, self.keep = chance, keep
        is_squares = isinstance(table.game, Squares)
        self.dialogue: Dialogue = (
            SquaresDialogue(has_arrows=screen.is_live) if is_squares else EuclidDialogue()
        )
        self.news: Lines = []
        self.guide: Lines = []

    @property
    def teller(self) -> Teller:
        view = view_of(self.table)
        return Teller(view | {"chosen": self.dialogue.chosen(view)}, self.language)

    def play(self) -> None:
        """Until the game is finished. Raises EOFError if the players leave first."""
        while not self.table.finished:
            # A child's move can be taken back only until the computer's, so the computer waits.
            if self.table.computer_is_due and not self.table.before:
                self._computer_moves()
                continue
            try:
                self._child_acts()
            except RuleError as error:
                why = error.say(self.language)
                self._tell(why[0].upper() + why[1:] + ("" if why[-1] in ".!?" else "."))
        teller = self.teller
        scene = self._scene(teller)
        scene.task = [*teller.standing(), Text(teller.say("terminal.end.thanks"))]
        self.screen.show(scene)

    def agrees(self, key: str) -> bool:
        """Asks everyone a question that takes yes or no."""
        return self._ask(Question(self.teller.say(key)), None).meaning == "yes"

    def _computer_moves(self) -> None:
        teller = self.teller
        scene = self._scene(teller)
        name, asked = teller.name(teller.view["actor"]), teller.view.get("question")
        scene.task = [Text(teller.say("terminal.turn", name=name))]
        if asked and asked["fact"]:
            scene.task[0].append(f" {written(asked['fact'])} = {asked['number']}", "bold")
        if self.screen.is_live:
            self.screen.show(scene)
            self.screen.pause()
        self._take(computer_entry(self.table, self.chance))

    def _child_acts(self) -> None:
        teller, is_waiting = self.teller, self.table.computer_is_due
        view = teller.view
        if is_waiting:
            question = Question(teller.say("terminal.ask.go_on", name=teller.name(view["actor"])))
        else:
            question = self.dialogue.question(teller)
        is_anyones = is_waiting or (view["phase"] == "choose" and view["chooser"] == "youngest")
        typed = self._ask(question, None if is_anyones else view["actor"])
        if self._obeys(typed, teller):
            return
        if is_waiting:
            if not typed.arrow:
                self._take(computer_entry(self.table, self.chance))
            return
        self._reply(typed)

    def _reply(self, typed: Typed) -> None:
        for action in self.dialogue.actions(self.teller, typed):
            if self._act(action).get("verdict") != "right":
                break

    def _obeys(self, typed: Typed, teller: Teller) -> bool:
        """Whether the line was one of the words that can be typed at any step."""
        view = teller.view
        match None if typed.square else typed.meaning:
            case "quit":
                raise EOFError
            case "help" if (
                view["can_help"] and not view["chosen"] and not self.table.computer_is_due
            ):
                self._act({"help": True})
            case "help":
                self.guide = prompts.guide(teller)
            case "best" if prompts.can_advise(teller):
                self._advise()
            case "undo":
                self._act({"undo": True})
                self._tell(teller.say("terminal.undone"))
            case "stop":
                if self.agrees("terminal.ask.stop"):
                    self._act({"stop": True})
            case "rest" if view.get("can_finish"):
                self._act({"finish": True})
            case "lucky" | "real" as switch if view.get("dice"):
                is_on = not view["options"][f"{switch}_dice"]
                self._act({"options": {f"{switch}_dice": is_on}})
                self._tell(teller.say(f"terminal.{switch}.{'on' if is_on else 'off'}"))
            case "best" | "rest" | "lucky" | "real":
                raise RuleError("terminal.not_now")
            case _:
                return False
        return True

    def _advise(self) -> None:
        from squaredpaper.players.advice import advise

        say = self.teller.say
        self.screen.print([Text(), Text(say("terminal.thinking"))])
        advice = advise(self.table.game, seed=self.table.seq)
        row, column, side = cast(WrittenDraw, advice.action)["draw"]
        # Its square is chosen too, so that the side's arrow key then draws it.
        self._reply(Typed(square=(row, column)))
        self.news = []
        best = say("terminal.best", side=say(f"rule.side.{side}"), square=square_name(row, column))
        self._tell(f"{best} {advice.why.say(self.language)}")

    def _ask(self, question: Question, seat: int | None) -> Typed:
        teller = self.teller
        scene = self._scene(teller)
        if not self.table.finished:
            scene.news += prompts.offers(teller)
            scene.keys = prompts.keys(teller)
        prompts.add_question(scene, teller, question, seat)
        typed = understand(self.screen.ask(scene), self.language)
        self.guide = []
        if not (typed.arrow and self.screen.is_live):
            self.news = []
        return typed

    def _scene(self, teller: Teller) -> Scene:
        scene = teller.scene(self.screen.console.width, self.dialogue.cursor)
        prompts.add_roll_and_help(scene, teller)
        scene.news = self.news[-_NEWS_KEPT:] if self.screen.is_live else list(self.news)
        if self.guide:
            scene.help_words, scene.help_picture = self.guide, []
        return scene

    def _act(self, action: Action) -> Entry:
        entry = decide(self.table, action, self.table.human_seats, self.chance)
        self.news = []
        self._take(entry)
        return entry

    def _take(self, entry: Entry) -> None:
        before, self.table = self.table, self.table.after(entry)
        if self.table.game is not before.game:
            self.dialogue.forget()
        if self.table.game is not before.game or "options" in entry or self.table.finished:
            self.keep(self.table)
        teller, move = self.teller, self.table.position.last
        if verdict := teller.verdict():
            self.news.append(verdict)
        if "events" in entry and move and move is not before.position.last:
            self.news.append(teller.move(move))
        if before.phase == "start" and move:
            self._tell_who_starts(before, teller)

    def _tell_who_starts(self, before: Table, teller: Teller) -> None:
        if before.game is self.table.game or self.table.finished:
            return
        actor, contenders = teller.view["actor"], teller.view["contenders"]
        if not contenders:
            self._tell(teller.say("terminal.starts", name=teller.name(actor)))
        elif actor == contenders[0]:
            self._tell(teller.say("terminal.tied"))

    def _tell(self, words: str) -> None:
        self.news.append(Text.assemble((words, "bold")))
