"""A set of up to 64 sides or squares as one word."""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numba import types
from numba.core import cgutils

from squaredpaper.engine.bits import intrinsic

whole = cast(Callable[[Any], int], np.int64)
"""Widens a small or literal number, for which a kernel would otherwise be compiled once more."""


@intrinsic
def count(typing: Any, word: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.ctpop(values[0])

    return types.int64(types.int64), build


@intrinsic
def lowest(typing: Any, word: Any) -> Any:
    """The lowest member of a set that is not empty."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.cttz(values[0], cgutils.true_bit)

    return types.int64(types.int64), build
