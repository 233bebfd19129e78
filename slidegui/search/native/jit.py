"""Declaring, compiling and running kernels.

A kernel allocates nothing, releases the GIL and returns after a bounded amount of work, so that
Python can read the clock between calls. Its annotations are its Numba signature. An index is
cast to `np.uint64` where it is hot, which spares the test for a negative one.
"""

import inspect
import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils
from numba.core.compiler_lock import global_compiler_lock
from numba.extending import intrinsic
from numpy.typing import NDArray

from slidegui.search.native.kernel_cache import KernelFile
from slidegui.search.run import LOADING, Run

Function = TypeVar("Function", bound=Callable[..., Any])
Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

Longs = Annotated[NDArray[np.int64], numba.int64[::1]]
LongRows = Annotated[NDArray[np.int64], numba.int64[:, ::1]]
Ints = Annotated[NDArray[np.int32], numba.int32[::1]]
IntRows = Annotated[NDArray[np.int32], numba.int32[:, ::1]]
Shorts = Annotated[NDArray[np.uint16], numba.uint16[::1]]
ShortRows = Annotated[NDArray[np.uint16], numba.uint16[:, ::1]]
# Numba subtracts small unsigned numbers as unsigned, so kernels widen them first.
signed = cast(Callable[[Any], int], np.int64)
_COMPILING = "Compiling the solver (once only)"
_SCALARS = {int: numba.int64, float: numba.float64, bool: numba.boolean}
# Without the runtime, passing an array costs no reference counting.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

CORES = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def kernel(function: Function) -> Function:
    """Called from Python, once `compiled` has been."""
    return cast(Function, numba.njit(**_OPTIONS)(function))


def inline(function: Function) -> Function:
    """Called from kernels only."""
    return cast(
        Function, numba.njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)(function)
    )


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


prefetch: Callable[[Longs, int], None] = intrinsic(_prefetch)
count_bits: Callable[[int], int] = intrinsic(_count_bits)
copy_row: Callable[[Longs, Longs], None] = intrinsic(_copy_row)


@inline
def lowest_bit(bits: int) -> int:
    return count_bits(~bits & (bits - 1))


def on_all_cores(work: Callable[[Item], Outcome], items: Sequence[Item]) -> list[Outcome]:
    if len(items) == 1:  # waking a thread can take longer than a small search
        return [work(items[0])]
    # A pool that outlived the call would make searches queue for each other, and hang a forked
    # process. Leaving this one waits until every thread is out of the shared arrays.
    with ThreadPoolExecutor(CORES, "kernel") as pool:
        return list(pool.map(work, items))


def compiled(run: Run, *kernels: Any) -> None:
    """Make `kernels` ready to call: from the cache if it can be, else by compiling."""
    for function in kernels:
        if function.signatures:
            continue
        hints = inspect.get_annotations(function.py_func)
        signature = tuple(_numba_type(hints[name]) for name in hints if name != "return")
        stored = KernelFile(function)
        activity = LOADING if os.path.exists(stored.path) else _COMPILING  # noqa: PTH110 - never raises
        with run.loading(activity), global_compiler_lock:
            if not function.signatures:  # another thread may have been first
                function._cache = stored
                function.compile(signature)
                function.disable_compile()


def _numba_type(hint: Any) -> Any:
    if hasattr(hint, "_fields"):
        return numba.types.NamedTuple([*map(_numba_type, hint.__annotations__.values())], hint)
    return _SCALARS.get(hint) or hint.__metadata__[0]
