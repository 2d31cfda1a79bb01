"""How pupils are shown: the given name, and as much of the family name as tells two apart."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

from squaredpaper.files.names import PARTICLES, Name
from squaredpaper.files.text import fold, keyword
from squaredpaper.rules import limits

_ROOM_FOR_NUMBER = len(f" {limits.PUPILS}")


def shown_names(names: Sequence[Name]) -> list[str]:
    """One for each pupil, and all different."""
    if all(name.given.isupper() for name in names):
        names = [Name(*map(_out_of_capitals, name)) for name in names]
    families: dict[str, set[str]] = {}
    for name in names:
        families.setdefault(fold(name.given), set()).add(fold(name.family))
    return _numbered([_told_apart(name, families[fold(name.given)]) for name in names])


def _out_of_capitals(text: str) -> str:
    """Early readers know their names in small letters. Initials such as AJ stay."""
    words = [w.title() if w.isupper() and _is_word(w) else w for w in text.split()]
    inner = [word.lower() if word.lower() in PARTICLES else word for word in words[1:-1]]
    return " ".join(words[:1] + inner + words[1:][-1:])


def _is_word(capitals: str) -> bool:
    return capitals.lower() in PARTICLES or (len(capitals) > 2 and capitals[-1].isalpha())


def _told_apart(name: Name, families: set[str]) -> str:
    others = families - {fold(name.family)}
    family, room = name.family, limits.NAME_LENGTH - len(name.given) - len(" .")
    if not others or not family:
        return name.given
    for end in range(_after_particles(family) + 1, min(len(family), room + 1)):
        is_clean_cut = family[end - 1].isalnum() and unicodedata.category(family[end])[0] != "M"
        start = fold(family[:end])
        if is_clean_cut and not any(other.startswith(start) for other in others):
            return f"{name.given} {family[:end]}" + ("" if family[end] == " " else ".")
    return f"{name.given} {family}" if len(family) <= room + 1 else name.given


def _after_particles(family: str) -> int:
    """Where the family name proper starts: van Dijk is shown as "van D.", never as "v."."""
    start = 0
    for word in family.split()[:-1]:
        if keyword(word) not in PARTICLES:
            break
        start += len(word) + 1
    return start


def _numbered(names: list[str]) -> list[str]:
    counts = Counter(name.casefold() for name in names)
    taken, numbered = set(counts), []
    for name in names:
        if counts[name.casefold()] > 1:
            stem = name[: limits.NAME_LENGTH - _ROOM_FOR_NUMBER].rstrip()
            choices = (f"{stem} {number}" for number in range(1, 2 * len(names)))
            name = next(choice for choice in choices if choice.casefold() not in taken)
            taken.add(name.casefold())
        numbered.append(name)
    return numbered
