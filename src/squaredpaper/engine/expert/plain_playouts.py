"""Sampled `plain` games, for the opening and for more than two players.

A sample draws safe sides at random until there are none, and then shares out the chains.
"""

import numpy as np
from numpy.typing import NDArray

from squaredpaper.engine.chance import STRIDE, below, scramble
from squaredpaper.engine.compiling import kernel
from squaredpaper.engine.expert.bits import whole
from squaredpaper.engine.expert.chains import Chains, go_back, is_safe, play, share_out

NO_SIDE = -1
_A_SQUARE = 0.01
"""What a square is worth beside a win, which is worth 1."""


@kernel
def sample(
    chains: Chains, side: int, scores: NDArray[np.int64], seat: int, work: int, luck: np.uint64
) -> float:
    """What it is worth to a seat, over about `work` steps of samples, if seat 0 draws a side.

    With NO_SIDE, seat 0 moves at random like the rest.
    """
    players, start, limit = len(scores), chains.trail_length, chains.work + work
    given, price = (0, 0) if side == NO_SIDE else play(chains, side)
    here, total, samples = chains.trail_length, 0.0, 0
    final = np.empty_like(scores)
    while True:
        moves = 0
        for index in range(chains.side_count):
            luck += STRIDE
            pick = index + whole(below(scramble(luck), chains.side_count - index))
            chains.sides[index], chains.sides[pick] = chains.sides[pick], chains.sides[index]
            if is_safe(chains, chains.sides[index]):
                play(chains, whole(chains.sides[index]))
                moves += 1
        chains.work += 4 * chains.side_count
        share_out(chains, players, whole(0))
        go_back(chains, here)
        # Only with no safe side left can a taker foresee that handing squares on will pay.
        hands_on = price > 0 and not moves and chains.shares[players - 1] - price > chains.shares[0]
        opener = (side != NO_SIDE) + hands_on + moves
        for other in range(players):
            final[other] = scores[other] + chains.shares[(other - opener) % players]
        final[1] += given - price * hands_on
        final[2 % players] += price * hands_on
        most = winners = 0
        for score in final:
            most, winners = max(most, score), (winners if score <= most else 0) + (score >= most)
        total += (final[seat] == most) / winners + _A_SQUARE * final[seat]
        samples += 1
        if not moves or chains.work > limit:
            go_back(chains, start)
            return float(total / samples)
