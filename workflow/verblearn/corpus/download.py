"""Fetching a treebank from a URL, once."""

import hashlib
import re
import zipfile
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import unquote, urlsplit

from verblearn.corpus.sources import MOST_BYTES, TREE_FILE
from verblearn.errors import InputError
from verblearn.settings import without_secrets

TREEBANK_PAGE = "https://sites.socsci.uci.edu/~lpearl/CoLaLab/CHILDESTreebank/childestreebank.html"
RETRIES = 2
PATIENCE_SECONDS = 60


def download_path(url: str) -> Path:
    name = re.sub(r"[^\w.+-]", "_", PurePosixPath(unquote(urlsplit(url).path)).name).strip(".")
    return Path("downloads", hashlib.sha256(url.encode()).hexdigest()[:12], name or "treebank")


def download(url: str, checksum: str = "") -> Path:
    """The local copy. A failed download leaves nothing behind."""
    import pooch  # slow to import, and the Snakefile needs download_path

    target = download_path(url)
    store = pooch.create(
        target.parent,
        base_url="",
        registry={target.name: checksum.lower() or None},
        urls={target.name: url},
        retry_if_failed=RETRIES,
    )
    pooch.get_logger().setLevel("ERROR")  # it would print the URL, password and all
    try:
        store.fetch(target.name, downloader=_fetch)
    except (OSError, ValueError, _UnusableError) as error:
        raise InputError(
            f"Could not download {without_secrets(url)}: {_cause(error)}. Download the file in a "
            f"browser and set 'treebank' to its path. The CHILDES Treebank is at {TREEBANK_PAGE}"
        ) from None
    return target


class _UnusableError(Exception):
    """Trying again would not help."""


def _fetch(url: str, output: str, store: Any) -> None:
    import requests
    from tqdm import tqdm

    with requests.get(url, stream=True, timeout=PATIENCE_SECONDS) as response:
        response.raise_for_status()
        size = int(response.headers.get("content-length", 0))
        with Path(output).open("wb") as file, tqdm(total=size, unit="B", unit_scale=True) as bar:
            for chunk in response.iter_content(1 << 16):
                bar.update(file.write(chunk))
                if max(size, file.tell()) > MOST_BYTES:
                    raise _UnusableError(f"it exceeds the limit of {MOST_BYTES // 10**6:,} MB")
    with Path(output).open("rb") as file:
        opening = file.read(1000)
    if zipfile.is_zipfile(output):
        return
    if opening.startswith(b"PK"):
        raise requests.exceptions.ChunkedEncodingError
    if re.search(rb"(?i)<!doctype|<html", opening) or not TREE_FILE.search(download_path(url).name):
        raise _UnusableError("the server sent a web page (a login page?) in place of the file")


def _cause(error: Exception) -> str:
    import requests

    if isinstance(error, requests.HTTPError) and error.response is not None:
        return f"the server answered {error.response.status_code} {error.response.reason}"
    if isinstance(error, requests.exceptions.ChunkedEncodingError):
        return "the download was cut off"
    if isinstance(error, requests.RequestException):
        return "the server could not be reached, or stopped answering"
    if isinstance(error, ValueError):
        return "the file does not match the config key 'checksum'"
    return str(error)
