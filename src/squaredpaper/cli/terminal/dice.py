"""Dice in text: pips on an ordinary die, and a numeral on any other."""

from collections.abc import Sequence

from rich.text import Text

from squaredpaper.cli.terminal.scene import Lines

_PIPS = {
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}


def draw_dice(faces: Sequence[int], dice: Sequence[object]) -> Lines:
    """`dice` are as a record writes them."""
    drawn = [_die(face, die == len(_PIPS)) for face, die in zip(faces, dice, strict=True)]
    return [Text(" ".join(parts)) for parts in zip(*drawn, strict=True)]


def _die(face: int, has_pips: bool) -> list[str]:
    rows = _PIPS[face] if has_pips else ("", str(face), "")
    return ["╭───────╮", *(f"│{row:^7}│" for row in rows), "╰───────╯"]
