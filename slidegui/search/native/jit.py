"""Declaring kernels, and compiling them through a cache that is checked before it is trusted.

A kernel allocates nothing, releases the GIL and returns after a bounded amount of work, so that
Python can read the clock between calls. Its annotations are its Numba signature.
"""

import atexit
import contextlib
import functools
import inspect
import json
import os
import shutil
import sys
import tempfile
import zlib
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

from slidegui.files import cache_folder, write_atomically
from slidegui.search.native import cache
from slidegui.search.run import Run

Function = TypeVar("Function", bound=Callable[..., Any])
Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

Longs = Annotated[NDArray[np.int64], numba.int64[::1]]
LongRows = Annotated[NDArray[np.int64], numba.int64[:, ::1]]
Ints = Annotated[NDArray[np.int32], numba.int32[::1]]
IntRows = Annotated[NDArray[np.int32], numba.int32[:, ::1]]
Shorts = Annotated[NDArray[np.uint16], numba.uint16[::1]]
ShortRows = Annotated[NDArray[np.uint16], numba.uint16[:, ::1]]
_SCALARS = {int: numba.int64, float: numba.float64, bool: numba.boolean}
# Without the runtime, passing an array costs no reference counting.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_SEAL = "checksums.json"

CORES = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
_pool = ThreadPoolExecutor(CORES, "kernel")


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
    futures = [_pool.submit(work, item) for item in items]
    wait(futures)  # even if one fails, the rest must be out of the shared arrays
    return [future.result() for future in futures]


def compiled(run: Run, *kernels: Any) -> None:
    """Make `kernels` ready to call: from the cache if it can be, else by compiling."""
    for function in kernels:
        if not function.signatures:
            place = _writable_place()
            fresh = not any(place.rglob(f"*.{function.__name__}-*"))
            with (
                run.setup("Compiling the solver (once only)" if fresh else "Loading the solver"),
                cache.turn_to_write(place, run.check),
            ):
                _compile(function, place)


def _compile(function: Any, place: Path) -> None:
    hints = inspect.get_annotations(function.py_func)
    names = inspect.signature(function.py_func).parameters
    signature = tuple(_numba_type(hints[name]) for name in names)
    # Numba runs whatever it finds in its cache, so a damaged file would crash the process.
    with contextlib.suppress(OSError, RuntimeError):
        _drop_unsealed(place)
        theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(place)
        try:
            function.enable_caching()
        finally:
            numba.config.CACHE_DIR = theirs
    with contextlib.suppress(OSError):  # a full disk loses the copy, not the kernel
        function.compile(signature)
        seal = json.dumps(_checksums(place))
        if _read_seal(place) != json.loads(seal):
            write_atomically(place / _SEAL, seal.encode())
    function.disable_compile()


def _numba_type(hint: Any) -> Any:
    if hasattr(hint, "_fields"):
        return numba.types.NamedTuple([*map(_numba_type, hint.__annotations__.values())], hint)
    return _SCALARS.get(hint) or hint.__metadata__[0]


def _writable_place() -> Path:
    # Numba misses a change in a kernel that another file inlines, so every source is in the name.
    place = cache_folder() / "kernels" / f"build-{_sources_checksum():08x}"
    try:
        place.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=place).close()
    except OSError:
        return _temporary_place()
    return place


@functools.cache
def _sources_checksum() -> int:
    sources = b"".join(file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py")))
    return zlib.crc32(sources + f"{numba.__version__} {sys.version}".encode())


@functools.cache
def _temporary_place() -> Path:
    place = Path(tempfile.mkdtemp(prefix="slidegui-"))
    atexit.register(shutil.rmtree, place, ignore_errors=True)
    return place


def _checksums(place: Path) -> dict[str, int]:
    files = place.rglob("*.nb[ic]")
    return {str(file.relative_to(place)): zlib.crc32(file.read_bytes()) for file in files}


def _read_seal(place: Path) -> dict[str, int]:
    try:
        return dict(json.loads((place / _SEAL).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def _drop_unsealed(place: Path) -> None:
    sealed = _read_seal(place)
    for name, checksum in _checksums(place).items():
        if sealed.get(name) != checksum:
            (place / name).unlink()
