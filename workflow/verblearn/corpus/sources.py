"""Which tree files a file, folder or zip archive holds, and which of them to read."""

import hashlib
import os
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from typing import Any

from verblearn.digests import file_digest
from verblearn.errors import InputError
from verblearn.paths import RESOURCES
from verblearn.settings import config_error

SAMPLE = RESOURCES / "sample_treebank"
TREE_FILE = re.compile(r"\.(parsed|mrg|ptb|trees?|conllu)(\.txt)?$", re.IGNORECASE)
MOST_FILE_BYTES = 200_000_000
MOST_BYTES = 1_000_000_000


@dataclass(frozen=True)
class TreeFile:
    name: str  # within the treebank
    path: Path
    size: int
    member: str = ""  # within the zip archive at `path`
    left_out: str = ""  # the reason

    @property
    def place(self) -> str:
        return f"{self.path}/{self.member}" if self.member else str(self.path)

    def read(self) -> bytes:
        try:
            if not self.member:
                return self.path.read_bytes()
            with zipfile.ZipFile(self.path) as archive:
                return archive.read(self.member)
        except (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
            raise InputError(f"{self.place}: cannot be read ({error}).") from None


def is_url(source: str | Path) -> bool:
    return str(source).lower().startswith(("http://", "https://"))


def local_path(source: str | Path) -> Path:
    path = SAMPLE if source in ("sample", "Sample", "SAMPLE") else Path(source).expanduser()
    if not path.exists():
        raise config_error("treebank", f"there is no file or folder '{source}'.")
    return path


def list_files(path: Path, settings: dict[str, Any]) -> list[TreeFile]:
    """Every file but hidden ones, in order of name, each with the reason if it is left out."""
    checksum = settings["checksum"].lower().removeprefix("sha256:")
    if checksum and (path.is_dir() or file_digest(path) != checksum):
        raise config_error("checksum", f"{path} is not a file with this SHA-256 checksum.")
    if settings["selection"] not in settings["selections"]:
        raise config_error("selection", f"choose one of {', '.join(settings['selections'])}.")
    files = sorted(_contents(path), key=lambda file: file.name)
    files = [replace(file, left_out=file.left_out or _reason(file, settings)) for file in files]
    if any(matches(f.name, ["brown-adam.parsed*"]) and not f.left_out for f in files):
        excerpts = ["brown-adam3to4*", "brown-adam4up*", "brown-adam-4up*"]
        reason = "an excerpt of brown-adam.parsed"
        files = [replace(f, left_out=reason) if matches(f.name, excerpts) else f for f in files]
    _check_selection(path, files)
    return files


def source_digest(files: Sequence[TreeFile]) -> str:
    """Changes when a file is added, removed, renamed or edited."""
    digests = [file_digest(path) for path in sorted({f.path for f in files if not f.left_out})]
    return hashlib.sha256(repr((digests, [file.name for file in files])).encode()).hexdigest()


def matches(name: str, patterns: Sequence[str]) -> bool:
    """A pattern may match a file or a folder, at any depth and in any letter case."""
    cleaned = (p.lower().replace("\\", "/").removeprefix("./").strip("/") for p in patterns)
    return any(fnmatchcase(f"/{name.lower()}/", f"*/{pattern}/*") for pattern in cleaned)


def _contents(path: Path) -> Iterator[TreeFile]:
    if path.is_dir():
        found = list(_folder_contents(path))
    elif path.suffix.lower() == ".zip" or zipfile.is_zipfile(path):
        found = list(_archive_contents(path))
    else:
        yield TreeFile(path.name, path, path.stat().st_size)  # named by the user: any suffix goes
        return
    for file in found:
        yield file if TREE_FILE.search(file.name) else replace(file, left_out="not a tree file")


def _folder_contents(folder: Path) -> Iterator[TreeFile]:
    def refuse(error: OSError) -> None:
        raise InputError(f"{error.filename}: cannot be read ({error.strerror}).")

    seen = {folder.resolve(), Path("results").resolve()}  # the trees may lie beside the results
    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        # A link to a folder that is read anyway would count its trees twice.
        real = {Path(parent, n).resolve(): n for n in sorted(folders) if not _is_litter(n)}
        folders[:] = [name for target, name in real.items() if target not in seen]
        seen |= set(real)
        for file in (Path(parent, name) for name in names if not _is_litter(name)):
            if not file.exists() and TREE_FILE.search(file.name):
                raise InputError(f"{file}: the link points to nothing.")
            size = file.stat().st_size if file.exists() else 0
            yield TreeFile(file.relative_to(folder).as_posix(), file, size)


def _archive_contents(path: Path) -> Iterator[TreeFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            entries = {
                PurePosixPath(entry.filename.replace("\\", "/")).parts: entry
                for entry in archive.infolist()
                if not entry.is_dir()
            }
    except zipfile.BadZipFile:
        raise InputError(
            f"{path}: not a whole zip archive. It may be cut off, or a saved web page. "
            "Download it again."
        ) from None
    kept = [parts for parts in entries if not any(map(_is_litter, parts))]
    # Drop the one top folder, so that names are the same as in the unpacked treebank.
    wrapped = len({parts[0] for parts in kept}) == 1 and all(len(parts) > 1 for parts in kept)
    for parts in kept:
        entry = entries[parts]
        yield TreeFile("/".join(parts[wrapped:]), path, entry.file_size, entry.filename)


def _is_litter(name: str) -> bool:
    return name.startswith((".", "~$")) or name == "__MACOSX"


def _reason(file: TreeFile, settings: dict[str, Any]) -> str:
    if not matches(file.name, settings["selections"][settings["selection"]]):
        return f"not in the selection '{settings['selection']}'"
    for pattern in settings["exclude_files"]:
        if matches(file.name, [pattern]):
            return f"matches '{pattern}' in exclude_files"
    return ""


def _check_selection(path: Path, files: list[TreeFile]) -> None:
    chosen = [file for file in files if not file.left_out]
    if not chosen:
        reasons = "".join(f" {file.name}: {file.left_out}." for file in files[:5])
        raise InputError(
            f"{path}: no tree file to read. Their names end in .parsed, .mrg, .ptb, .tree, .trees "
            f"or .conllu.{reasons}"
        )
    for file in chosen:
        if file.size > MOST_FILE_BYTES:
            limit = MOST_FILE_BYTES // 10**6
            raise InputError(f"{file.place}: larger than the limit of {limit} MB a file. Split it.")
    if sum(file.size for file in chosen) > MOST_BYTES:
        raise InputError(f"{path}: its trees exceed the limit of {MOST_BYTES // 10**6:,} MB.")
