"""Simulated learners. No child was measured: every constant here is a guess.

Times are in days. A learner is shown the right answer after a wrong one, as in the game.
"""

from collections.abc import Mapping
from math import exp, log
from random import Random

from squaredpaper.rules.ranges import Pair

_A_MINUTE = 1 / (24 * 60)
_SLIPS = 0.03


class Learner:
    """`hardness` is from 0 to 1 for each fact, and `forgetting` is 1 for a middling child."""

    def __init__(self, hardness: Mapping[Pair, float], known: set[Pair], forgetting: float) -> None:
        self.hardness, self.known, self.forgetting = hardness, known, forgetting

    def recall(self, fact: Pair, time: float) -> float:
        """The chance of recalling a fact that was not known at the start."""
        raise NotImplementedError

    def study(self, fact: Pair, time: float, recalled: bool, chance: Random) -> None:
        raise NotImplementedError

    def works_out(self, fact: Pair) -> float:
        """The chance of a right answer without recall."""
        return 0.2 * (1 - self.hardness[fact])

    def answer(self, fact: Pair, time: float, chance: Random) -> tuple[bool, float]:
        """Whether it is right, and its seconds. A fact outside the range, such as ×1, is known."""
        recalled = True
        if fact in self.hardness and fact not in self.known:
            recalled = chance.random() < self.recall(fact, time)
            self.study(fact, time, recalled, chance)
        seconds = (2.5 if recalled else 5 + 8 * self.hardness[fact]) * chance.lognormvariate(
            0, 0.35
        )
        right = chance.random() < (1 - _SLIPS if recalled else self.works_out(fact))
        return right, seconds


class Traces(Learner):
    """Each answer leaves a trace that fades as a power of time, faster if the fact was fresh.

    The form is Pavlik and Anderson's.
    """

    def __init__(self, hardness: Mapping[Pair, float], known: set[Pair], forgetting: float) -> None:
        super().__init__(hardness, known, forgetting)
        self.traces: dict[Pair, list[tuple[float, float]]] = {fact: [] for fact in hardness}

    def _strength(self, fact: Pair, time: float) -> float:
        return sum((1 + 60 * (time - when)) ** -decay for when, decay in self.traces[fact])

    def recall(self, fact: Pair, time: float) -> float:
        strength = self._strength(fact, time)
        threshold = -0.9 + 0.8 * self.hardness[fact]
        return 1 / (1 + exp((threshold - log(strength)) / 0.25)) if strength else 0

    def study(self, fact: Pair, time: float, recalled: bool, chance: Random) -> None:
        decay = 0.22 * self.forgetting + 0.25 * self._strength(fact, time)
        self.traces[fact].append((time, decay))


class Activation(Traces):
    """The same form on a clock of seconds, which runs a fortieth as fast between games.

    A repeat within a game counts for more here than in `Traces`.
    """

    def _strength(self, fact: Pair, time: float) -> float:
        def age(when: float) -> float:
            return 86_400 * (time - when) * (1 if time - when < 0.5 else 0.025)

        return sum(age(when) ** -decay for when, decay in self.traces[fact])

    def recall(self, fact: Pair, time: float) -> float:
        strength = self._strength(fact, time)
        threshold = -1.1 + 0.8 * self.hardness[fact]
        return 1 / (1 + exp((threshold - log(strength)) / 0.255)) if strength else 0

    def study(self, fact: Pair, time: float, recalled: bool, chance: Random) -> None:
        decay = 0.177 * self.forgetting + 0.217 * self._strength(fact, time)
        self.traces[fact].append((time, decay))


class HalfLives(Learner):
    """Recall halves with each half-life, which a hard-won recall lengthens and a lapse shortens."""

    def __init__(self, hardness: Mapping[Pair, float], known: set[Pair], forgetting: float) -> None:
        super().__init__(hardness, known, forgetting)
        self.memories: dict[Pair, tuple[float, float]] = {}

    def recall(self, fact: Pair, time: float) -> float:
        if fact not in self.memories:
            return 0
        when, half_life = self.memories[fact]
        return float(2 ** ((when - time) / half_life))

    def study(self, fact: Pair, time: float, recalled: bool, chance: Random) -> None:
        shortest = (2 - 1.2 * self.hardness[fact]) / self.forgetting
        half_life = self.memories.get(fact, (0, 0))[1]
        growth = 1.05 + 6 * (1 - self.recall(fact, time)) / self.forgetting if recalled else 0.7
        self.memories[fact] = (time, max(shortest, half_life * growth))


class Doubling(HalfLives):
    """A half-life starts under a day, and only a recall after a rest multiplies it."""

    def study(self, fact: Pair, time: float, recalled: bool, chance: Random) -> None:
        shortest = (1.2 - 0.7 * self.hardness[fact]) / self.forgetting
        when, half_life = self.memories.get(fact, (time, 0))
        rested = min(1, 2 * (time - when) / max(half_life, shortest))
        growth = 1.05 + 1.8 * rested if recalled else 0.5
        self.memories[fact] = (time, max(shortest, half_life * growth))


class Steps(Learner):
    """All or nothing: a fact is unknown, held for some days, or has stuck for good."""

    def __init__(self, hardness: Mapping[Pair, float], known: set[Pair], forgetting: float) -> None:
        super().__init__(hardness, known, forgetting)
        self.held_until = dict.fromkeys(hardness, -1.0)
        self.last_asked = dict.fromkeys(hardness, -1.0)

    def recall(self, fact: Pair, time: float) -> float:
        return float(time < self.held_until[fact])

    def study(self, fact: Pair, time: float, recalled: bool, chance: Random) -> None:
        rested = time - self.last_asked[fact] > 60 * _A_MINUTE
        self.last_asked[fact] = time
        if chance.random() < (0.3 if rested else 0.04) * (1 - 0.7 * self.hardness[fact]):
            self.held_until[fact] = float("inf")
        elif recalled or chance.random() < 0.8:
            held = time + chance.expovariate(self.forgetting / 2)
            self.held_until[fact] = max(self.held_until[fact], held)


class Counter(Traces):
    """Counts whatever is not recalled, slowly but rightly."""

    def works_out(self, fact: Pair) -> float:
        return 1 - _SLIPS
