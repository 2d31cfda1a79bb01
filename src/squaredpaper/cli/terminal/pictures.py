"""The pictures of `table/help.py` in text. Each shows the way, and stops short of the answer."""

from collections.abc import Callable
from itertools import accumulate

from squaredpaper.words import Phrase, phrase

Picture = tuple[Phrase, list[str]]
"""What to say, and the lines to draw below it."""

SUM_PICTURES = ("ten_frames", "count_on", "array", "count_rows", "number_line", "count_up")
"""Those that help with a roll's sum, and are of no more use once it is done."""

_MOST_DOTS = 20
"""Along one side of a picture. Larger numbers get a way to work without dots."""
_WIDTH = 36


def draw_help(picture: str, numbers: list[int]) -> Picture:
    return _PICTURES[picture](*numbers)


def _ten_frames(a: int, b: int) -> Picture:
    if a + b > 2 * _MOST_DOTS:
        lines = [f"{n:>3} = {n - n % 10} + {n % 10}" for n in (a, b)]
        return phrase("terminal.help.tens_and_ones"), lines
    return phrase("terminal.help.ten_frames", a=a, b=b), _frames(["●"] * a + ["○"] * b, 1)


def _count_on(a: int, b: int) -> Picture:
    words = phrase("terminal.help.count_on", a=a, b=b)
    if a + b > 2 * _MOST_DOTS:
        hops = _hops(b)
        stops = [*map(str, accumulate(hops[:-1], initial=a)), "?"]
        return words, _journey(stops, hops)
    return words, _frames(["●"] * a + [*map(str, range(a + 1, a + b)), "?"], 2)


def _frames(counters: list[str], width: int) -> list[str]:
    counters = [f"{counter:>{width}}" for counter in counters + ["·"] * (-len(counters) % 10)]
    fives = [" ".join(counters[start : start + 5]) for start in range(0, len(counters), 5)]
    edge = "─" * len(fives[0])
    frames = [
        [f"╭{edge}╮", f"│{upper}│", f"│{lower}│", f"╰{edge}╯"]
        for upper, lower in zip(fives[::2], fives[1::2], strict=True)
    ]
    pairs = (frames[start : start + 2] for start in range(0, len(frames), 2))
    return [" ".join(parts) for pair in pairs for parts in zip(*pair, strict=True)]


def _array(rows: int, size: int) -> Picture:
    if max(rows, size) > _MOST_DOTS:
        return _in_parts(rows, size, worked=False)
    return phrase("terminal.help.array", count=rows, size=size), _dots(rows * size, size)


def _count_rows(rows: int, size: int) -> Picture:
    if max(rows, size) > _MOST_DOTS:
        return _in_parts(rows, size, worked=True)
    totals = [*(size * row for row in range(1, rows)), "?"]
    lines = [f"{_row(size)}  {total:>3}" for total in totals]
    return phrase("terminal.help.count_rows", size=size), lines


def _in_parts(a: int, b: int, worked: bool) -> Picture:
    small, large = sorted((a, b))
    tens = (large - 1) // 10 * 10
    lines = [
        f"{part:>2} × {small} = {part * small if worked else '?'}" for part in (tens, large - tens)
    ]
    return phrase("terminal.help.in_parts", number=large), lines


def _number_line(a: int, b: int) -> Picture:
    words = phrase("terminal.help.number_line", a=a, b=b)
    if a - b > 10:
        return words, [f"{b:<12}{a}", "●───────────●"]
    numbers = range(max(b - 1, 0), a + 2)
    width = len(str(numbers[-1])) + 1
    ticks = "".join(("●" if n in (a, b) else "┬").rjust(width, "─") for n in numbers)
    return words, [ticks + "─", "".join(f"{n:>{width}}" for n in numbers)]


def _count_up(a: int, b: int) -> Picture:
    if a == b:
        return phrase("terminal.help.no_hops"), []
    hops = _hops(a - b)
    stops = [*map(str, accumulate(hops, initial=b))]
    return phrase("terminal.help.count_up", a=a, b=b), _journey(stops, hops)


def _hops(distance: int) -> list[int]:
    """Never one hop that is the whole distance, unless that is 1."""
    if distance <= 10:
        return [1] * distance
    return [10] * (distance // 10) + [distance % 10] * bool(distance % 10)


def _journey(stops: list[str], hops: list[int]) -> list[str]:
    """Stops on a line, with each hop's size above it."""
    lines = ["", stops[0]]
    for before, hop, stop in zip(stops, hops, stops[1:], strict=False):
        if len(lines[-1]) + len(stop) + 5 > _WIDTH:
            lines += ["", before]
        lines[-2] = f"{lines[-2]:<{len(lines[-1])}} +{hop}"
        lines[-1] += f" ──→ {stop}"
    return lines


def _share(dots: int, size: int) -> Picture:
    if _is_too_many(dots, size):
        return phrase("terminal.help.times_what"), [f"? × {size} = {dots}"]
    return phrase("terminal.help.share", count=dots, size=size), _dots(dots, size)


def _count_in_steps(step: int) -> Picture:
    steps = [f"{step * times:>4}" for times in range(1, 11)]
    lines = ["".join(steps[:5]), "".join(steps[5:]) + " …"]
    return phrase("terminal.help.count_in_steps", step=step), lines


def _equal_rows(dots: int, size: int) -> Picture:
    if _is_too_many(dots, size):
        return phrase("terminal.help.goes_into", number=dots, size=size), [f"? × {size} = {dots}"]
    return phrase("terminal.help.equal_rows", count=dots, size=size), _dots(dots, size)


def _rectangle(dots: int, size: int) -> Picture:
    lines = [] if _is_too_many(dots, size) else _dots(dots, size)
    if size == dots:
        return phrase("terminal.help.one_row", number=dots), lines
    return phrase("terminal.help.rectangle", number=dots, rows=dots // size, size=size), lines


def _is_too_many(dots: int, size: int) -> bool:
    return size > _MOST_DOTS or dots > size * _MOST_DOTS


def _dots(count: int, size: int) -> list[str]:
    full, left_over = divmod(count, size)
    return [_row(size)] * full + [_row(left_over).replace("●", "○")] * bool(left_over)


def _row(dots: int) -> str:
    """In fives, which a child can see without counting."""
    return "  ".join(" ".join("●" * min(5, dots - start)) for start in range(0, dots, 5))


_PICTURES: dict[str, Callable[..., Picture]] = {
    "ten_frames": _ten_frames,
    "count_on": _count_on,
    "array": _array,
    "count_rows": _count_rows,
    "number_line": _number_line,
    "count_up": _count_up,
    "share": _share,
    "count_in_steps": _count_in_steps,
    "equal_rows": _equal_rows,
    "rectangle": _rectangle,
    "pair": lambda a, b: (phrase("terminal.help.pair", a=a, b=b), []),
    "none_left": lambda: (phrase("terminal.help.none_left"), []),
}
