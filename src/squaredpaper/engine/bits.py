# numba's low-level interface has no type hints.
# mypy: allow-untyped-calls
"""Single words in LLVM's own terms, for what numba does not offer."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import extending
from numba.core import cgutils

I32, I64 = ir.IntType(32), ir.IntType(64)

intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = extending.intrinsic


def call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    """Calls one of LLVM's built-in functions."""
    signature = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, name), arguments)


def scale(builder: Any, luck: Any, count: Any) -> Any:
    """32 random bits as a number below `count`."""
    return builder.lshr(builder.mul(luck, count), I64(32))


def nth_bit(context: Any, builder: Any, word: Any, rank: Any) -> Any:
    """The place of the set bit that has `rank` set bits below it."""
    _, processor, features = context.codegen().magic_tuple()
    # The first two generations of AMD's Zen have the instruction, but take hundreds of cycles.
    if "+bmi2" in features.split(",") and processor not in ("znver1", "znver2"):
        bit = call(builder, "llvm.x86.bmi.pdep.64", I64, builder.shl(I64(1), rank), word)
        return builder.cttz(bit, cgutils.true_bit)
    place = I64(0)
    for half in (32, 16, 8, 4, 2, 1):
        below = builder.ctpop(builder.and_(builder.lshr(word, place), I64((1 << half) - 1)))
        is_above = builder.icmp_unsigned(">=", rank, below)
        rank = builder.select(is_above, builder.sub(rank, below), rank)
        place = builder.select(is_above, builder.add(place, I64(half)), place)
    return place
