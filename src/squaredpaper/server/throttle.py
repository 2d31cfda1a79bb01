"""Slowing down an address that asks too much, with room for a whole class behind one address."""

import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from squaredpaper.rules.errors import RuleError
from squaredpaper.server.refusals import HttpError, status_of

_MOST_ADDRESSES = 50_000


class Throttle:
    """Each address has an allowance of `burst`, which grows back by `rate` a second."""

    def __init__(
        self, key: str, *, burst: float, rate: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._key, self._burst, self._rate, self._clock = key, burst, rate, clock
        self._spent: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def check(self, address: str) -> None:
        if self._owed(address) + 1 > self._burst:
            raise HttpError(429, self._key)

    def charge(self, address: str, amount: float = 1) -> None:
        """Requests that passed `check` together may overspend: the debt is then waited off."""
        self._spent[address] = (self._owed(address) + amount, self._clock())
        self._spent.move_to_end(address)
        if len(self._spent) > _MOST_ADDRESSES:
            self._spent.popitem(last=False)

    def take(self, address: str) -> None:
        self.check(address)
        self.charge(address)

    @contextmanager
    def guessing(self, address: str) -> Iterator[None]:
        """Around looking up a secret. Only a miss, refused with 403 or 404, costs anything."""
        self.check(address)
        try:
            yield
        except RuleError as error:
            if status_of(error) in (403, 404):
                self.charge(address)
            raise

    def _owed(self, address: str) -> float:
        spent, when = self._spent.get(address, (0, 0))
        return max(0, spent - (self._clock() - when) * self._rate)
