"""Help at the terminal: what it says, what it asks, and what a reply to it means."""

from collections.abc import Iterable, Sequence

from rich.text import Text

from squaredpaper.cli.terminal.board import grid_in, square_name
from squaredpaper.cli.terminal.dialogue import Dialogue, Question
from squaredpaper.cli.terminal.narration import Narrator
from squaredpaper.cli.terminal.pictures import draw_picture
from squaredpaper.cli.terminal.scene import Scene
from squaredpaper.cli.terminal.typed import Typed, word_for
from squaredpaper.rules.arithmetic import difference
from squaredpaper.table.help import Help
from squaredpaper.table.lessons import lesson_at
from squaredpaper.table.state import Table
from squaredpaper.table.view import TableView
from squaredpaper.table.ways import Term
from squaredpaper.table.written_actions import Action

_MOST_NAMED = 4


def add_help(scene: Scene, narrator: Narrator) -> None:
    if page := _page(narrator.view):
        scene.help_words = [Text(words) for words in _words(narrator, page)]
        scene.help_picture = [Text(line) for line in draw_picture(page["picture"], page["numbers"])]


def question(narrator: Narrator) -> Question | None:
    """What help or a waiting board asks, in place of the turn's own question."""
    view, say = narrator.view, narrator.say
    page = _page(view)
    if page and "sum" in page:
        key = "terminal.help.step" if page["more"] else "terminal.help.gap"
        task = say(key, word=word_for("help", narrator.language))
        if "missed" in page:
            task = f"{say('help.slip', given=page['missed'])} {task}"
        elif view["waiting"] and view["feedback"]:
            task = f"{say('help.waiting')} {task}"
        return Question(task, _prompt(page["sum"]))
    if view["waiting"]:
        task = f"{say('help.waiting')} {say('terminal.help.gap')}"
        return Question(task, _prompt(view["waiting"]))
    if page and page["picture"] == "pick_square":
        return Question(say("terminal.ask.square"))
    return None


def actions(table: Table, narrator: Narrator, dialogue: Dialogue, typed: Typed) -> Iterable[Action]:
    view, page = narrator.view, _page(narrator.view)
    given = typed.numbers[0] if len(typed.numbers) == 1 and not typed.meaning else None
    if given is not None and not typed.square:
        lesson = lesson_at(table)
        # A child who sees the whole answer need not take the steps.
        whole = lesson.question.answer if lesson.question and lesson.is_turns_sum else None
        if page and "sum" in page and given != whole:
            return [{"step": given}]
        if view["waiting"]:
            return [{"answer": given}]
    replies = dialogue.actions(narrator, typed)
    is_picking = page and page["picture"] == "pick_square" and not typed.meaning
    return map(_as_test, replies) if is_picking else replies


def _as_test(action: Action) -> Action:
    match action:
        case {"answer": {"square": list(place)}}:
            return {"help": True, "square": place}
    return action


def _page(view: TableView) -> Help | None:
    page = view["help"]
    return page if page and page["picture"] != "found" and not view.get("chosen") else None


def _written(terms: Sequence[Term]) -> str:
    return " ".join("?" if term is None else str(term) for term in terms)


def _prompt(terms: Sequence[Term]) -> str:
    return _written(terms[:-1]) if terms[-1] is None else f"{_written(terms)}   ? ="


def _words(narrator: Narrator, page: Help) -> list[str]:
    say, picture = narrator.say, page["picture"]
    if picture == "answer":
        return [_answer(narrator, page["numbers"][0], page["squares"])]
    if picture == "none_left":
        return [say("terminal.help.none_left")]
    caption = say(f"help.{picture}", **dict(zip("abcd", page["numbers"], strict=False)))
    if "fits" in page:
        return [f"{caption} {say('help.fits' if page['fits'] else 'help.does_not_fit')}"]
    if "way" not in page:
        return [caption]
    name = say(f"help.way.{page['way']}")
    return [f"{_subject(narrator, page)}: {name}.", *map(_written, page["done"]), caption]


def _subject(narrator: Narrator, page: Help) -> str:
    """What the way is for, since help takes the place of the dice."""
    if "pair" in page:
        return str(difference(*page["pair"]))
    view = narrator.squares
    asked = view["question"]
    if "square" in page and asked and asked["number"] is not None:
        row, column = grid_in(view).place(page["square"])
        return f"{view['board'][row][column]} ({square_name(row, column)})"
    return _written(asked["fact"] or ()) if asked else ""


def _answer(narrator: Narrator, number: int, squares: list[int]) -> str:
    asked, grid = narrator.squares["question"], grid_in(narrator.squares)
    words = [narrator.say("terminal.help.answer", number=number)] if asked and asked["fact"] else []
    if names := [square_name(*grid.place(square)) for square in squares[:_MOST_NAMED]]:
        listed = narrator.listed(names, "terminal.or")
        return " ".join([*words, narrator.say("terminal.help.squares", squares=listed)])
    return " ".join([*words, narrator.say("terminal.help.no_squares")])
