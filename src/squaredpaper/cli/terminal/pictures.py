"""The pictures of `table/help.py` in text. Each shows its step, and stops short of the gap."""

from collections.abc import Callable, Sequence
from itertools import pairwise

_MOST_DOTS = 60
_LONGEST_SIDE = 12
_AREA_WIDTH = 17


def draw_picture(picture: str, numbers: Sequence[int]) -> list[str]:
    """No lines for help that is only words."""
    return _PICTURES[picture](*numbers) if picture in _PICTURES else []


def _frames(counters: str) -> list[str]:
    counters += "·" * (-len(counters) % 10)
    fives = [" ".join(counters[start : start + 5]) for start in range(0, len(counters), 5)]
    frames = [
        ["╭─────────╮", f"│{upper}│", f"│{lower}│", "╰─────────╯"]
        for upper, lower in zip(fives[::2], fives[1::2], strict=True)
    ]
    pairs = (frames[start : start + 2] for start in range(0, len(frames), 2))
    return [" ".join(parts) for pair in pairs for parts in zip(*pair, strict=True)]


def _line(stops: Sequence[object], hops: Sequence[str], arrow: str = "────→") -> list[str]:
    """Stops on a line, with each hop's size above it."""
    above, line = "", str(stops[0])
    for hop, stop in zip(hops, stops[1:], strict=True):
        above = f"{above:<{len(line)}} {hop:^{len(arrow)}}"
        line += f" {arrow} {stop}"
    return [above.rstrip(), line]


def _hops(*stops: int) -> list[str]:
    return [f"+{high - low}" for low, high in pairwise(stops)]


def _hop_gap(*stops: int) -> list[str]:
    return _line(stops, [*_hops(*stops[:-1]), "+?"])


def _steps_to(size: int, total: int) -> list[str]:
    groups = total // size
    stops = [str(size * group) for group in range(max(groups - 3, 0), groups)]
    return _line([*stops, f"? … {total}"], [f"+{size}"] * len(stops), "──→")


def _fits(rows: int, size: int) -> bool:
    return 0 < rows * size <= _MOST_DOTS and max(rows, size) <= _LONGEST_SIDE


def _row(dots: int, dot: str = "●") -> str:
    """In fives, which a child can see without counting."""
    return "  ".join(" ".join(dot * min(5, dots - start)) for start in range(0, dots, 5))


def _area(size: int, *parts: tuple[object, object]) -> list[str]:
    """Bands of one width, each with its number of rows beside it and its dots within."""
    edge = "─" * _AREA_WIDTH
    lines = [f"{'':6}{size:^{_AREA_WIDTH}}".rstrip()]
    for index, (rows, dots) in enumerate(parts):
        lines += [f"{'':5}├{edge}┤" if index else f"{'':5}╭{edge}╮"]
        lines += [f"{rows!s:>4} │{dots!s:^{_AREA_WIDTH}}│"]
    return [*lines, f"{'':5}╰{edge}╯"]


def _array(rows: int, size: int, within: object = "?") -> list[str]:
    if not _fits(rows, size):
        return _area(size, (rows, within))
    gap = [""] * (rows > 5)
    return [_row(size)] * min(rows, 5) + gap + [_row(size)] * (rows - 5)


def _more_rows(rows: int, size: int, more: int) -> list[str]:
    if _fits(rows + more, size):
        return [_row(size)] * rows + [_row(size, "○")] * more
    return _area(size, (rows, rows * size), (more, more * size))


def _fewer_rows(rows: int, size: int, fewer: int) -> list[str]:
    if _fits(rows, size):
        return [_row(size)] * (rows - fewer) + [_row(size, "×")] * fewer
    return _area(size, (rows - fewer, "?"), (fewer, "× × × × ×"))


def _share(total: int, size: int) -> list[str]:
    rows = total // size
    return _array(rows, size) if _fits(rows, size) else _area(size, ("?", total))


def _left_over(total: int, size: int) -> list[str]:
    rows, left = divmod(total, size) if size else (0, 0)
    if left > _LONGEST_SIDE or not rows:
        return []
    indent = "" if _fits(rows, size) else " " * 6
    return _array(rows, size, rows * size) + [indent + _row(left, "○")] * bool(left)


def _rectangle(number: int, rows: int, size: int) -> list[str]:
    return _array(rows, size, number)


_PICTURES: dict[str, Callable[..., list[str]]] = {
    "ten_frames": lambda a, b: _frames("●" * a + "○" * b),
    "count_on": lambda a, b: [f"({a})  {_row(b, '○')}"],
    "fill_ten": lambda a, b: [*_frames("●" * a), " " + _row(b, "○")],
    "hop_on": lambda a, b: _line([a, "?"], [f"+{b}"]),
    "hop_back": lambda a, b: _line(["?", a], [f"−{b}"], "←────"),
    "hop_gap": _hop_gap,
    "hops": lambda *stops: _line(stops, _hops(*stops)),
    "array": _array,
    "more_rows": _more_rows,
    "all_rows": _more_rows,
    "fewer_rows": _fewer_rows,
    "share": _share,
    "steps_to": _steps_to,
    "left_over": _left_over,
    "goes_into": _left_over,
    "not_into": _left_over,
    "prime": _rectangle,
    "composite": _rectangle,
}
