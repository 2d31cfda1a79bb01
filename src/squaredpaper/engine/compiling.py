"""How a Python function becomes a kernel."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])

# NumPy's error model leaves out the test for zero before each division.
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
_SOURCES = b"".join(file.read_bytes() for file in sorted(Path(__file__).parent.rglob("*.py")))
_EDITION = sha256(_SOURCES).hexdigest()[:8]


def kernel(function: F) -> F:
    """Compiles a function on its first call, and keeps the machine code for later runs.

    numba keeps it beside the source, or else in the user's cache folder. Where it can write to
    neither, each run compiles afresh.
    """
    # numba notices a change in a kernel's own file, but not in the steps that it calls. The name
    # of its cache comes from this one, so no change to the engine leaves old machine code running.
    function.__qualname__ += "_" + _EDITION
    try:
        return cast(F, numba.njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:
        return cast(F, numba.njit(**_OPTIONS)(function))


def step(function: F) -> F:
    """Compiles a small function that only kernels call, to become a part of each of them."""
    options: dict[str, Any] = _OPTIONS | {"forceinline": True, "no_cpython_wrapper": True}
    return cast(F, numba.njit(**options)(function))
