"""What is on the screen at one moment, and how it is fitted to the window."""

from dataclasses import dataclass, field
from itertools import zip_longest

from rich.console import Console
from rich.text import Text

Lines = list[Text]

_GAP = 3
_NARROWEST_PANEL = 22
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
    return [part for line in lines for part in line.wrap(console, width)]


def lay_out(scene: Scene, console: Console) -> Lines:
    """The whole scene above its prompt, with the words beside the picture if there is room."""
    room = min(console.width - width_of(scene.picture) - _GAP - 1, _WIDEST_PANEL)
    is_beside = room >= _NARROWEST_PANEL
    width = room if is_beside else console.width - 1
    help_lines = wrapped(scene.help_words, width, console) + scene.help_picture
    blocks = [wrapped(scene.status, width, console), wrapped(scene.news, width, console)]
    below = wrapped(scene.keys + scene.task, console.width - 1, console)
    if width_of(help_lines) > width:
        below = wrapped(scene.help_words, console.width - 1, console) + scene.help_picture + below
        help_lines = []
    # Help takes the place of the dice, whose numbers the task repeats.
    panel = _spaced([*blocks, help_lines or scene.dice])
    top = _beside(scene.picture, panel) if is_beside else _spaced([scene.picture, panel])
    has_room = len(top) + len(below) + 2 <= console.height
    return top + [Text()] * has_room + below


def _spaced(blocks: list[Lines]) -> Lines:
    return [line for block in blocks if block for line in [Text(), *block]][1:]


def _beside(left: Lines, right: Lines) -> Lines:
    width = width_of(left) + _GAP
    return [
        Text.assemble(a, " " * (width - a.cell_len), b) if b else a
        for a, b in zip_longest(left, right, fillvalue=Text())
    ]
