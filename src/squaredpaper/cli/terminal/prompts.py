"""The scene that asks a player for the next step."""

from rich.text import Text

from squaredpaper.cli.terminal.board import grid_in, square_name
from squaredpaper.cli.terminal.dialogue import Question
from squaredpaper.cli.terminal.dice import draw_dice
from squaredpaper.cli.terminal.looks import badge
from squaredpaper.cli.terminal.pictures import SUM_PICTURES, draw_help
from squaredpaper.cli.terminal.scene import Lines, Scene
from squaredpaper.cli.terminal.telling import Teller
from squaredpaper.cli.terminal.typed import word_for

_MOST_NAMED = 4


def add_question(scene: Scene, teller: Teller, question: Question, seat: int | None) -> None:
    """`seat` is who is asked, or None for everyone."""
    scene.task = [Text(question.task)]
    who = Text() if seat is None else badge(teller.view, seat) + " "
    scene.prompt = Text.assemble(who, "› ", (f"{question.prompt} ".lstrip(), "bold"))


def add_roll_and_help(scene: Scene, teller: Teller) -> None:
    view = teller.view
    if view["roll"]:
        scene.dice = draw_dice(view["roll"], view["dice"])
    if not view["help"] or view.get("chosen"):
        return
    picture, numbers = view["help"]["picture"], view["help"]["numbers"]
    is_solved = (view.get("question") or {}).get("number") is not None
    if is_solved and view["feedback"] and picture in SUM_PICTURES:
        return
    if picture == "answer":
        scene.help_words = [Text(_answer(teller, numbers[0], view["help"]["squares"]))]
    else:
        words, lines = draw_help(picture, numbers)
        scene.help_words = [Text(words.say(teller.language))]
        scene.help_picture = [Text(line) for line in lines]


def _answer(teller: Teller, number: int, squares: list[int]) -> str:
    has_sum = teller.view["question"]["fact"]
    words = [teller.say("terminal.help.answer", number=number)] if has_sum else []
    names = [square_name(*grid_in(teller.view).place(square)) for square in squares[:_MOST_NAMED]]
    if names:
        words.append(
            teller.say("terminal.help.squares", squares=teller.listed(names, "terminal.or"))
        )
    else:
        words.append(teller.say("terminal.help.no_squares"))
    return " ".join(words)


def offers(teller: Teller) -> Lines:
    """What the table suggests just now, unasked."""
    view, language = teller.view, teller.language
    words = []
    if view["offer_help"]:
        words.append(teller.say("terminal.offer.help", word=word_for("help", language)))
    if view.get("offer_lucky") and view["phase"] == "roll":
        words.append(teller.say("terminal.offer.lucky", word=word_for("lucky", language)))
    return [Text(offer) for offer in words]


def keys(teller: Teller) -> Lines:
    """The words that would do something now."""
    view = teller.view
    usable = {
        "help": True,
        "best": can_advise(teller),
        "undo": view["can_undo"],
        "rest": view.get("can_finish"),
        "stop": True,
        "quit": True,
    }
    words = ", ".join(word_for(meaning, teller.language) for meaning in usable if usable[meaning])
    return [Text.assemble((teller.say("terminal.keys", words=words), "dim"))]


def can_advise(teller: Teller) -> bool:
    """Only once the sum is done, since the best side gives its answer away."""
    view = teller.view
    return bool(view["phase"] == "draw" and view["options"]["help"][view["actor"]] != "never")


def guide(teller: Teller) -> Lines:
    """The rules in brief, and what each word does."""
    view = teller.view
    if "kind" in view:
        rules = teller.say(f"kind.{view['kind']}.rule") + " " + teller.say("terminal.rules.squares")
        meanings = ["best", "undo", *(["lucky", "real"] if view["dice"] else []), "stop", "quit"]
    else:
        rules, meanings = teller.say("terminal.rules.euclid"), ["undo", "rest", "stop", "quit"]
    return [Text(rules)] + [
        Text.assemble(
            (word_for(meaning, teller.language), "bold"),
            f": {teller.say(f'terminal.does.{meaning}')}",
        )
        for meaning in meanings
    ]
