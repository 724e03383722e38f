"""A vector of 32 unsigned 32-bit lanes, which LLVM maps onto whatever SIMD the processor has.

Vectors have `&` and `+`. A choice of lanes is an ordinary integer, with a bit for each.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from pebblelab.search.jit import helper

LANES = 32

LANE = ir.IntType(32)
VECTOR, FLAGS = ir.VectorType(LANE, LANES), ir.VectorType(ir.IntType(1), LANES)
ZEROS = ir.Constant(VECTOR, [0] * LANES)


class LanesType(types.Type):  # type: ignore[misc]
    pass


lanes = LanesType("lanes")
register_model(LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, VECTOR))


def _define(symbol: Callable[..., Any], instruction: str) -> None:
    type_callable(symbol)(lambda _: lambda a, b: lanes if a == b == lanes else None)
    lower_builtin(symbol, lanes, lanes)(lambda _, b, __, args: getattr(b, instruction)(*args))


_define(operator.and_, "and_")
_define(operator.add, "add")


def _pointer(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    return builder.bitcast(data, VECTOR.as_pointer())


@intrinsic
def load(typing: Any, array: Any) -> Any:
    """The vector in an array of 32 `uint32`."""
    return lanes(array), lambda c, b, s, args: b.load(_pointer(c, b, s, args), align=4)


@intrinsic
def store(typing: Any, array: Any, vector: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        builder.store(args[1], _pointer(context, builder, signature, args), align=4)
        return context.get_dummy_value()

    return types.void(array, lanes), generate


@intrinsic
def numbers(typing: Any) -> Any:
    """0 to 31."""
    return lanes(), lambda *_: ir.Constant(VECTOR, list(range(LANES)))


@intrinsic
def spread(typing: Any, value: Any) -> Any:
    """The same value in every lane."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        first = builder.insert_element(ZEROS, builder.trunc(args[0], LANE), LANE(0))
        return builder.shuffle_vector(first, ZEROS, ZEROS)

    return lanes(types.int64), generate


@intrinsic
def where(typing: Any, chosen: Any, these: Any, others: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.select(builder.bitcast(builder.trunc(args[0], LANE), FLAGS), *args[1:])

    return lanes(types.int64, lanes, lanes), generate


@intrinsic
def minimum(typing: Any, first: Any, second: Any) -> Any:
    return lanes(lanes, lanes), lambda _, b, __, args: b.select(b.icmp_unsigned("<", *args), *args)


@intrinsic
def least(typing: Any, vector: Any) -> Any:
    """The smallest value in any lane."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        shape, name = ir.FunctionType(LANE, [VECTOR]), "llvm.vector.reduce.umin.v32i32"
        reduce = cgutils.get_or_insert_function(builder.module, shape, name)
        return builder.zext(builder.call(reduce, args), ir.IntType(64))

    return types.int64(lanes), generate


@intrinsic
def other_than(typing: Any, vector: Any, values: Any) -> Any:
    """The lanes in which two vectors differ."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        flags = builder.icmp_unsigned("!=", *args)
        return builder.zext(builder.bitcast(flags, LANE), ir.IntType(64))

    return types.int64(lanes, lanes), generate


@helper
def nonzero(vector: Any) -> Any:
    return other_than(vector, spread(0))


@helper
def without_lowest_bits(vector: Any) -> Any:
    return vector & (vector + spread(-1))
