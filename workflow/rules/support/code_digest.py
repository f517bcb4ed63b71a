"""One digest of all the code that a script can run."""

import hashlib
import re
import sys
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from verblearn.digests import file_digest
from verblearn.paths import LIBRARY, PROJECT, RESOURCES

IMPORT = re.compile(r"^\s*(?:from|import) (\.|\w+)\.?(\w*)", re.MULTILINE)
SUFFIXES = (".py", ".html", ".css", ".js")
# It only lists other packages' files, so a script that runs those imports their package too.
LISTS_ONLY = LIBRARY / "contents"


@cache
def code_digest(script: Path) -> str:
    """The script, the parts of verblearn that it reaches, the shipped data, and library versions.

    A part is a whole package, such as `filter`, or a module that lies beside those.
    """
    files = [script.resolve(), script.resolve().with_name("job.py")]
    imported: set[tuple[str, str]] = set()
    libraries = {"numpy"}
    for file in files:  # the list grows as imports are found
        for package, part in _imports(file) - imported:
            imported.add((package, part))
            if package in ("verblearn", "."):
                files += _files_of(part if package == "verblearn" else "")
            elif package not in sys.stdlib_module_names:
                libraries.add(package)
    data = [path for path in RESOURCES.glob("[!.]*") if path.is_file() and path.suffix != ".md"]
    data += (PROJECT / "workflow" / "schemas").glob("*.yaml")  # the defaults
    versions = [sys.version_info[:3], *map(_version, sorted(libraries))]
    digests = sorted(map(_digest, {*files, *data}))
    return hashlib.sha256(repr([digests, versions]).encode()).hexdigest()


@cache
def _imports(file: Path) -> set[tuple[str, str]]:
    if file.suffix != ".py" or file.is_relative_to(LISTS_ONLY):
        return set()
    return set(IMPORT.findall(file.read_text(encoding="utf-8")))


@cache
def _files_of(part: str) -> list[Path]:
    """With no part named, as in `from verblearn import x`, it is the whole library."""
    if (LIBRARY / f"{part}.py").is_file():
        return [LIBRARY / f"{part}.py"]
    paths = (LIBRARY / part).rglob("[!.]*")
    shipped_workflow = LIBRARY / "project"
    return [p for p in paths if p.suffix in SUFFIXES and not p.is_relative_to(shipped_workflow)]


@cache
def _version(package: str) -> str:
    try:
        return version(package)
    except PackageNotFoundError:  # it is installed under another name, as yaml is
        return ""


_digest = cache(file_digest)
