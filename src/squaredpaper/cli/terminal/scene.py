"""What is on the screen at one moment, and how it is fitted to the window."""

from dataclasses import dataclass, field
from itertools import zip_longest

from rich.console import Console
from rich.text import Text

Lines = list[Text]

PANEL_ROOM = 28
"""The columns that must be left beside a picture for the words to stand there."""
_GAP = 3
_WIDEST_PANEL = 48


@dataclass
class Scene:
    picture: Lines
    """The board or chart."""
    status: Lines
    """The title, and the players with their scores."""
    news: Lines = field(default_factory=list)
    """What has just happened."""
    dice: Lines = field(default_factory=list)
    help_words: Lines = field(default_factory=list)
    help_picture: Lines = field(default_factory=list)
    task: Lines = field(default_factory=list)
    """What to do now."""
    keys: Lines = field(default_factory=list)
    """What else can be typed."""
    prompt: Text = field(default_factory=Text)


def width_of(lines: Lines) -> int:
    return max((line.cell_len for line in lines), default=0)


def wrapped(lines: Lines, width: int, console: Console) -> Lines:
    parts = [part for line in lines for part in line.wrap(console, max(width, 10))]
    return [part[: len(part.plain.rstrip())] for part in parts]


def lay_out(scene: Scene, console: Console) -> Lines:
    """The whole scene above its prompt, with the words beside the picture if there is room."""
    full = console.width - 1
    is_beside = width_of(scene.picture) + PANEL_ROOM <= console.width
    width = min(full - width_of(scene.picture) - _GAP, _WIDEST_PANEL) if is_beside else full
    asking = scene.keys + scene.task
    below = wrapped(asking, full, console)
    # Help takes the place of the dice, whose numbers the task repeats.
    aid = wrapped(scene.help_words, width, console) + scene.help_picture or scene.dice
    if width_of(aid) > width:
        aid, below = [], wrapped(scene.help_words, full, console) + scene.help_picture + below
    elif is_beside and len(scene.picture) + len(below) >= console.height:
        below = []
    blocks = [wrapped(scene.status, width, console), aid, wrapped(scene.news, width, console)]
    panel = _spaced([*blocks, [] if below else wrapped(asking[::-1], width, console)])
    top = _beside(scene.picture, panel) if is_beside else _spaced([scene.picture, panel])
    has_room = len(top) + len(below) + 1 < console.height
    return top + [Text()] * has_room + below


def _spaced(blocks: list[Lines]) -> Lines:
    return [line for block in blocks if block for line in [Text(), *block]][1:]


def _beside(left: Lines, right: Lines) -> Lines:
    width = width_of(left) + _GAP
    return [
        Text.assemble(a, " " * (width - a.cell_len), b) if b else a
        for a, b in zip_longest(left, right, fillvalue=Text())
    ]
