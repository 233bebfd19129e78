"""The array types of kernels. Each is an annotation for mypy and a type for Numba."""

from collections.abc import Callable
from typing import Annotated, Any, cast

import numba
import numpy as np
from numpy.typing import NDArray

Longs = Annotated[NDArray[np.int64], numba.int64[::1]]
LongRows = Annotated[NDArray[np.int64], numba.int64[:, ::1]]
Ints = Annotated[NDArray[np.int32], numba.int32[::1]]
IntRows = Annotated[NDArray[np.int32], numba.int32[:, ::1]]
Bytes = Annotated[NDArray[np.uint8], numba.uint8[::1]]
Shorts = Annotated[NDArray[np.uint16], numba.uint16[::1]]
ShortRows = Annotated[NDArray[np.uint16], numba.uint16[:, ::1]]
# Numba subtracts small unsigned numbers as unsigned, so kernels widen them first.
signed = cast(Callable[[Any], int], np.int64)
