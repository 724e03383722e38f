"""Processor instructions on 64-bit words, for kernels.

Numba turns `uint64` mixed with a plain integer into a signed or floating number. Keep sets of
cells in `int64` throughout, where only `>>` needs care, and test bit 63.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from pebblelab.search.jit import helper


def address(context: Any, builder: Any, signature: Any, args: Any, kind: Any) -> Any:
    """For an intrinsic whose first argument is an array: its data, as a pointer to an LLVM type."""
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    return builder.bitcast(data, kind.as_pointer())


def store_whole(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    """The code of an intrinsic that writes a wide value over an array."""
    builder.store(args[1], address(context, builder, signature, args, args[1].type), align=2)
    return context.get_dummy_value()


@intrinsic
def count(typing: Any, word: Any) -> Any:
    """How many bits are set."""
    return types.int64(types.int64), lambda _, builder, __, args: builder.ctpop(args[0])


@intrinsic
def lowest(typing: Any, word: Any) -> Any:
    """The index of the lowest set bit, or 64 if there is none."""
    defined_at_zero = ir.Constant(ir.IntType(1), 0)
    return types.int64(types.int64), lambda _, b, __, args: b.cttz(args[0], defined_at_zero)


@intrinsic
def shift_right(typing: Any, word: Any, places: Any) -> Any:
    """`>>` that brings in zeros."""
    return types.int64(types.int64, types.int64), lambda _, builder, __, args: builder.lshr(*args)


@intrinsic
def prefetch(typing: Any, array: Any, index: Any) -> Any:
    """Start loading `array[index]` of a flat array into the cache."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        data = context.make_array(signature.args[0])(context, builder, args[0]).data
        place = builder.bitcast(builder.gep(data, [args[1]]), cgutils.voidptr_t)
        int32 = ir.IntType(32)
        shape = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, int32, int32, int32])
        fetch = cgutils.get_or_insert_function(builder.module, shape, "llvm.prefetch.p0")
        builder.call(fetch, [place, int32(0), int32(3), int32(1)])
        return context.get_dummy_value()

    return types.void(array, types.int64), generate


@intrinsic
def exchange(typing: Any, lock: Any, value: Any) -> Any:
    """Atomically put a value into an array of one `int32`, and return what it held."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        data = address(context, builder, signature, args, ir.IntType(32))
        return builder.atomic_rmw("xchg", data, builder.trunc(args[1], ir.IntType(32)), "seq_cst")

    return types.int32(lock, types.int64), generate


@helper
def scramble(word: int) -> int:
    """A one-to-one mixing of a word's bits, for choosing a slot in a table."""
    word = (word ^ shift_right(word, 31)) * 0x7FB5D329728EA185
    word = (word ^ shift_right(word, 27)) * 0x2545F4914F6CDD1D
    return int(word ^ shift_right(word, 33))
