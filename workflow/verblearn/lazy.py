"""Importing a table's members only when they are used."""

import importlib.util
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType


def import_when_used(package: str) -> Callable[[str], ModuleType]:
    """A `__getattr__` for the package of this name, such as that of the models or the figures.

    `from package import member` then only checks that the member's file exists, and runs the file
    when something in it is first used. So a table can name all its members in the usual way, and
    the Snakefile can read it without waiting for pandas, numba and Matplotlib.
    """

    def member(name: str) -> ModuleType:
        if f"{package}.{name}" in sys.modules:  # looking it up again would run it
            return sys.modules[f"{package}.{name}"]
        spec = importlib.util.find_spec(f"{package}.{name}")
        if spec is None or spec.loader is None:
            raise AttributeError(f"{package} has no file {name}.py")
        spec.loader = importlib.util.LazyLoader(spec.loader)
        sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[spec.name])
        return sys.modules[spec.name]

    return member


def path_of(member: object) -> Path:
    """Where a member's file is. Asking for `member.__file__` would run it."""
    return Path(object.__getattribute__(member, "__file__"))
