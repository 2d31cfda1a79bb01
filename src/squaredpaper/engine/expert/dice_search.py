"""A shallow expectimax over the learned evaluation, which takes the opponent for `careful`.

Every margin here is the expert's, over the squares that are still open.
"""

from typing import Any

import numpy as np

from squaredpaper.engine.compiling import kernel
from squaredpaper.engine.expert.bits import lowest
from squaredpaper.engine.expert.dice_position import DicePosition, careful_sides, closed_by, toggle
from squaredpaper.engine.expert.lanes import LANES
from squaredpaper.engine.expert.network import INPUTS, Network, evaluate
from squaredpaper.engine.expert.sizes import SIDES, WORDS
from squaredpaper.engine.layout import WORD

DEEPEST = 2

Room = Any
ROOM = np.dtype(
    [
        ("inputs", np.float64, INPUTS + LANES),
        ("liked", np.int64, WORDS),
        # At each depth, the margin after each side, by who draws it.
        ("mine", np.float64, (DEEPEST, SIDES)),
        ("theirs", np.float64, (DEEPEST, SIDES)),
    ]
)


@kernel
def look_ahead(
    position: DicePosition, network: Network, room: Room, side: int, depth: int
) -> tuple[float, float]:
    """The margin if the expert draws a side, and if the opponent does, seen `depth` sides further.

    With a side of -1 nothing is drawn, and they are the margins if each rolls now.
    """
    closed = 0
    if side >= 0:
        closed = closed_by(position, side)
        toggle(position, side)
    undrawn = 0
    for word in range(position.words):
        sides = position.free[word]
        undrawn |= sides
        while sides and depth:
            later = WORD * word + lowest(sides)
            margins = look_ahead(position, network, room, later, depth - 1)
            room.mine[depth - 1, later], room.theirs[depth - 1, later] = margins
            sides &= sides - 1
    if not undrawn:
        mine = theirs = 0.0
    elif depth:
        mine, theirs = _before_roll(position, room, depth - 1)
    else:
        mine, theirs = evaluate(position, network, room.inputs)
    if side < 0:
        return mine, theirs
    toggle(position, side)
    return (mine + closed, theirs - closed) if closed else (theirs, mine)


@kernel
def _before_roll(position: DicePosition, room: Room, depth: int) -> tuple[float, float]:
    """The margin if the expert rolls, and if the opponent does, from those after each side."""
    mine = theirs = dead = 0.0
    for outcome in range(position.outcomes):
        careful_sides(position, outcome, room.liked)
        best, total, liked = -np.inf, 0.0, 0
        for word in range(position.words):
            sides = position.matching[outcome, word] & position.free[word]
            while sides:
                side = WORD * word + lowest(sides)
                best = max(best, room.mine[depth, side])
                if room.liked[word] & sides & -sides:
                    total, liked = total + room.theirs[depth, side], liked + 1
                sides &= sides - 1
        chance = position.outcome_chance[outcome]
        if liked:
            mine, theirs = mine + chance * best, theirs + chance * total / liked
        else:
            dead += chance
    # A dead roll hands the same position over, and so does the next.
    return (mine + dead * theirs) / (1 - dead * dead), (theirs + dead * mine) / (1 - dead * dead)
