"""Telling a given name from a family name, where a list writes them in one cell."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from squaredpaper.files.text import keyword

PARTICLES = {
    "al", "bin", "bint", "binti", "da", "das", "de", "del", "dela", "della", "den", "der", "des",
    "di", "dos", "du", "el", "ibn", "la", "las", "le", "los", "san", "santa", "st", "ten", "ter",
    "van", "vanden", "vander", "von", "zu",
}  # fmt: skip
_SUFFIXES = ("jr", "sr", "ii", "iii", "iv")
_REMARK = re.compile(r'\([^()]*\)|"[^"]*"|“[^“”]*”')
_SHORTENED = re.compile(r".* (?:[A-ZÀ-Þ]|\S*[.\d)])")
"""As in "Mia K", "Mia Ko.", "Mia 2" and "Mia (tall)": a teacher's own way to tell two apart."""


class Name(NamedTuple):
    given: str
    family: str = ""


def split_names(written: Sequence[str], families_first: int = 0) -> list[Name]:
    """The names of one list. `families_first` is how many family names its heading puts first.

    "Ana María" may be a whole name or a given name, and only the rest of the list can say.
    """
    lengths = [len(_units(text)) if _may_be_whole(text) else 1 for text in written]
    are_whole = 3 * sum(length > 1 for length in lengths) > 2 * len(lengths)
    all_long = len(lengths) > 2 and min(lengths) > 2
    names = []
    for text, length in zip(written, lengths, strict=True):
        units = _units(text)
        if name := _around_comma(text):
            names.append(name)
        elif families_first and len(units) > 1:
            count = min(families_first, len(units) - 1)
            names.append(Name(" ".join(units[count:]), " ".join(units[:count])))
        elif are_whole and length > 1:
            names.append(_by_capitals(units) or _given_first(units, all_long))
        else:
            names.append(Name(text))
    return names


def is_suffix(word: str) -> bool:
    return word.lower().strip(". ") in _SUFFIXES


def _may_be_whole(text: str) -> bool:
    ending = text.rpartition(" ")[2]
    is_marked_up = any(sign in text for sign in "<>=")
    return not is_marked_up and ("," in text or is_suffix(ending) or not _SHORTENED.fullmatch(text))


def _around_comma(text: str) -> Name | None:
    """ "Martin, Zoë A." is Zoë Martin."""
    parts = [part for part in map(str.strip, _REMARK.sub("", text).split(",")) if part]
    parts = [part for part in parts if not is_suffix(part)]
    if len(parts) < 2 or "=" in text or "<" in text:
        return None
    return Name(_without_initials(parts[1].split()), parts[0])


def _units(text: str) -> list[str]:
    """The words of a name, with particles joined to what follows: "de la Cruz" is one."""
    words = _REMARK.sub("", text).replace(",", " ").split()
    units = words[:1]
    for previous, word in zip(words, words[1:], strict=False):  # noqa: RUF007
        # Al and Van are given names too, so a first word is a particle only in lower case.
        is_first = len(units) == 1 and units[0] == previous
        is_particle = keyword(previous) in PARTICLES and (previous.islower() or not is_first)
        if is_particle or is_suffix(word) or "y" in (previous, word):
            units[-1] += f" {word}"
        else:
            units.append(word)
    return units


def _by_capitals(units: list[str]) -> Name | None:
    """Some schools write the family name in capitals, first or last: "MARTIN Zoë"."""
    family = [unit for unit in units if unit.isupper() and sum(map(str.isalpha, unit)) > 2]
    given = [unit for unit in units if unit not in family]
    if not family or not given or any(unit.isupper() for unit in given):
        return None
    return Name(" ".join(given), " ".join(family).title())


def _given_first(units: list[str], two_families: bool) -> Name:
    count = 2 if len(units) > 3 or (two_families and len(units[-2].strip(".")) > 1) else 1
    return Name(_without_initials(units[:-count]), " ".join(units[-count:]))


def _without_initials(words: list[str]) -> str:
    kept = [w for w in words if not (w.isupper() and len(w.strip(".")) == 1) and not is_suffix(w)]
    return " ".join(kept or words)
