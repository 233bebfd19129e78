"""Declaring and compiling kernels.

A kernel allocates nothing, releases the GIL and returns after a bounded amount of work, so that
Python can read the clock between calls. Its annotations are its Numba signature. An index is
cast to `np.uint64` where it is hot, which spares the test for a negative one.
"""

import inspect
import os
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any, TypeVar, cast

import numba
from numba.core.compiler_lock import global_compiler_lock

from slidegui.search.native.kernel_cache import KernelFile
from slidegui.search.run import LOADING, Run

Function = TypeVar("Function", bound=Callable[..., Any])


_COMPILING = "Compiling the solver (once only)"
_SCALARS = {int: numba.int64, float: numba.float64, bool: numba.boolean}
# Without the runtime, passing an array costs no reference counting.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Called from Python, once `compiled` has been."""
    return cast(Function, numba.njit(**_OPTIONS)(function))


def inline(function: Function) -> Function:
    """Called from kernels only."""
    return cast(
        Function, numba.njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)(function)
    )


def compiled(run: Run | None, *kernels: Any) -> None:
    """Make `kernels` ready to call, from the cache or by compiling, as the setup of any `run`."""
    for function in kernels:
        if function.signatures:
            continue
        hints = inspect.get_annotations(function.py_func)
        signature = tuple(_numba_type(hints[name]) for name in hints if name != "return")
        stored = KernelFile(function)
        activity = LOADING if os.path.exists(stored.path) else _COMPILING  # noqa: PTH110 - never raises
        with run.loading(activity) if run else nullcontext(), global_compiler_lock:
            if not function.signatures:  # another thread may have been first
                function._cache = stored
                function.compile(signature)
                function.disable_compile()


def _numba_type(hint: Any) -> Any:
    if hasattr(hint, "_fields"):
        fields = [*map(_numba_type, hint.__annotations__.values())]
        return numba.types.BaseTuple.from_types(fields, hint)
    return _SCALARS.get(hint) or hint.__metadata__[0]
