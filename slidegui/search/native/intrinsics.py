"""Single instructions that Numba does not offer."""

from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

from slidegui.search.native.arrays import Ints, Longs, Shorts
from slidegui.search.native.jit import inline


def _count_bits(context: Any, bits: Any) -> Any:
    return bits(bits), lambda context, builder, signature, args: builder.ctpop(args[0])


def _copy_row(context: Any, target: Any, source: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        to, whence = (context.make_array(target)(context, builder, row) for row in args)
        cgutils.raw_memcpy(builder, to.data, whence.data, to.nitems, to.itemsize)

    return numba.void(target, source), generate


def _prefetch(context: Any, array: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        cell = builder.gep(context.make_array(array)(context, builder, args[0]).data, [args[1]])
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, *[cgutils.int32_t] * 3])
        hint = builder.module.declare_intrinsic("llvm.prefetch", [cgutils.voidptr_t], kind)
        read_into_all_caches = map(cgutils.int32_t, (0, 3, 1))
        builder.call(hint, [builder.bitcast(cell, cgutils.voidptr_t), *read_into_all_caches])

    return numba.void(array, numba.int64), generate


prefetch: Callable[[Longs | Ints | Shorts, int], None] = intrinsic(_prefetch)
count_bits: Callable[[int], int] = intrinsic(_count_bits)
copy_row: Callable[[Longs, Longs], None] = intrinsic(_copy_row)


@inline
def lowest_bit(bits: int) -> int:
    return count_bits(~bits & (bits - 1))
