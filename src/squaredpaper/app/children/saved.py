"""Children in a saved file, each with all of their answers."""

from collections.abc import Sequence
from math import isfinite
from typing import Any

from squaredpaper.app.children.counting import learn
from squaredpaper.app.children.family_store import Child, FamilyStore
from squaredpaper.app.children.kept_answers import (
    KeptAnswer,
    all_lines,
    answer_of,
    answers_in,
    line_of,
)
from squaredpaper.app.children.register import MOST_CHILDREN, UTC_OFFSETS, read_child
from squaredpaper.app.seated import GAME_ID
from squaredpaper.rules.arithmetic import Fact
from squaredpaper.rules.errors import RuleError
from squaredpaper.table.entries import Entry, write_fact
from squaredpaper.table.setup import LOOKS, Learners


class SavedChild(Child):
    answers: list[KeptAnswer]


def saved_child(store: FamilyStore, child: Child) -> SavedChild:
    return {**child, "answers": [answer_of(line) for line in all_lines(store, child["id"])]}


def read_saved_child(written: Any) -> tuple[Child, list[str]]:
    """The child, and the lines of their answers."""
    if not GAME_ID.fullmatch(written["id"]) or not isfinite(created := float(written["created"])):
        raise ValueError("no host writes such a child")
    return read_child(written, written["id"], created), list(map(line_of, written["answers"]))


def read_learners(written: Any, seats: int, log: Sequence[Entry]) -> Learners:
    """Those of a saved game, which is whole only if its answers can be counted."""
    learners = Learners(
        seats=[None if id is None else str(id) for id in written["seats"]],
        utc_offset=UTC_OFFSETS[UTC_OFFSETS.index(written["utc_offset"])],
    )
    if "known" in written:
        learners["known"] = [[[int(a), int(b)] for a, b in facts] for facts in written["known"]]
    if "start_from" in written:
        learners["start_from"] = [
            [write_fact(Fact(int(a), str(sign), int(b))) for a, sign, b in facts]
            for facts in written["start_from"]
        ]
    lengths = {seats, *(len(each) for each in learners.values() if isinstance(each, list))}
    if len(lengths) > 1 or not any(learners["seats"]):
        raise ValueError("no host writes such a game")
    for _, answer in answers_in(log, learners):
        line_of(answer)
    return learners


def merge_children(store: FamilyStore, brought: Sequence[tuple[Child, list[str]]]) -> int:
    """Gives how many were new here, or gained answers. What was chosen here stays."""
    changed = 0
    for child, lines in brought:
        here = store.all_children()
        is_new = all(other["id"] != child["id"] for other in here)
        if is_new:
            if len(here) >= MOST_CHILDREN:
                raise RuleError("family.refusal.too_many", most=MOST_CHILDREN)
            taken = {other["look"] for other in here}
            look = next(look for look in (child["look"], *LOOKS) if look not in taken)
            store.put_child({**child, "look": look})
        changed += bool(learn(store, child["id"], lines) or is_new)
    return changed
