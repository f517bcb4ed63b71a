"""numba compilation with a cache that cannot go stale."""

import hashlib
import inspect
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numba


def compiled(
    function: Callable[..., Any] | None = None, allocates: bool = True, **options: Any
) -> Any:
    """`numba.njit`, cached on disk.

    `@compiled(allocates=False)` is for a function that makes no new array. It then skips
    reference counting, which would take most of a small function's time.

    numba's own cache misses an edit to a function that is called from another file. So the cache
    folder is named after all the files of the package that use `@compiled`. Keep the constants
    that compiled code reads in those files too.
    """
    if function is None:
        return lambda function: compiled(function, allocates, **options)
    package = Path(inspect.getfile(function)).parent
    chosen = numba.config.CACHE_DIR
    folder = Path(chosen or package / "__pycache__") / _digest(package)
    numba.config.CACHE_DIR = str(folder)
    try:
        return numba.njit(cache=True, error_model="numpy", _nrt=allocates, **options)(function)
    finally:
        numba.config.CACHE_DIR = chosen


@cache
def _digest(package: Path) -> str:
    sources = [path.read_bytes() for path in [Path(__file__), *sorted(package.rglob("*.py"))]]
    kernels = b"".join(source for source in sources if b"@compiled" in source)
    return "numba-" + hashlib.sha256(kernels).hexdigest()[:16]
