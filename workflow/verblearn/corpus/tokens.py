"""A treebank → the token table, with one row for every use of every verb."""

import hashlib
import logging
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from verblearn.corpus.dependencies import read_conllu
from verblearn.corpus.download import download
from verblearn.corpus.phrase_structure import TreeReader
from verblearn.corpus.rows import COLUMNS, NO_GAP, NOT_ANNOTATED, FileTokens
from verblearn.corpus.sources import TreeFile, is_url, list_files, local_path
from verblearn.errors import InputError
from verblearn.settings import config_error, resolve
from verblearn.text import decode, fold

log = logging.getLogger(__name__)
FILE_COUNTS = ["trees", "words", "verb_tokens", "oddities", "other_speakers"]


class Treebank(NamedTuple):
    tokens: pd.DataFrame
    files: pd.DataFrame  # every file: read, or left out and why
    oddities: pd.DataFrame


def read_tokens(treebank: str | Path, workers: int = 1, **settings: Any) -> pd.DataFrame:
    """The token table of a file, folder, zip archive or URL.

    Other keywords are config keys, such as `selection="paper"` or `lemmas={"snuck": "sneak"}`.
    """
    config = resolve(settings)
    path = download(str(treebank), config["checksum"]) if is_url(treebank) else local_path(treebank)
    return read_treebank(path, config, workers).tokens


def read_treebank(path: Path, settings: dict[str, Any], workers: int = 1) -> Treebank:
    files = list_files(path, settings)
    chosen = [file for file in files if not file.left_out]
    reader = _FileReader(settings)
    if workers > 1 and len(chosen) > 1:
        # Forked workers inherit the compiled queries, which cannot be pickled.
        context = multiprocessing.get_context("fork")
        with ProcessPoolExecutor(min(workers, len(chosen)), context, _adopt, (reader,)) as pool:
            results = list(pool.map(_read_in_worker, chosen))
    else:
        results = [reader.read(file) for file in chosen]
    rows, facts, oddities = zip(*results, strict=True)

    listing = pd.DataFrame(
        {
            "file": file.name,
            "status": "left out" if file.left_out else "read",
            "reason": file.left_out,
        }
        for file in files
    ).merge(pd.DataFrame(facts), on="file", how="left")
    tokens = pd.DataFrame([row for part in rows for row in part], columns=reader.columns)
    unmarked = listing.file[listing.marks_gaps.eq(False)]
    tokens.loc[tokens.file.isin(unmarked) & (tokens.gap == NO_GAP), "gap"] = NOT_ANNOTATED
    odd = pd.DataFrame(
        [row for part in oddities for row in part], columns=["file", "line", "oddity"]
    )
    _log_doubts(listing, odd)
    return Treebank(tokens, listing.astype(dict.fromkeys(FILE_COUNTS, "Int64")), odd)


class _FileReader:
    def __init__(self, settings: dict[str, Any]) -> None:
        for name in {*COLUMNS, "sentence", "note"} & set(settings["columns"]):
            raise config_error(f"columns.{name}", "the token table has this column already.")
        lemmas = {fold(form): fold(lemma) for form, lemma in settings["lemmas"].items()}
        self.settings = settings | {"lemmas": lemmas}
        self.columns = [*COLUMNS, *settings["columns"], "sentence"]
        self.trees = TreeReader(self.settings)

    def read(self, file: TreeFile) -> tuple[list[Any], dict[str, Any], list[Any]]:
        data = file.read()
        digest, text = hashlib.sha256(data).hexdigest(), decode(data, file.place)
        del data
        result: FileTokens
        if ".conllu" in file.name.lower():
            result = read_conllu(text, file.name, file.place, self.settings)
        else:
            result = self.trees.read(text, file.name, file.place)
        if not result.trees and not result.other_speakers:
            raise InputError(
                f"{file.place}, line 1: there are no trees in this file. If that is right, "
                "add it to the config key 'exclude_files'."
            )
        facts = {
            "file": file.name,
            "trees": result.trees,
            "words": result.words,
            "verb_tokens": len(result.rows),
            "oddities": len(result.oddities),
            "other_speakers": result.other_speakers,
            "marks_gaps": result.marks_gaps,
            "sha256": digest,
        }
        return result.rows, facts, [(file.name, *oddity) for oddity in sorted(result.oddities)]


_worker_reader: _FileReader


def _adopt(reader: _FileReader) -> None:
    global _worker_reader
    _worker_reader = reader


def _read_in_worker(file: TreeFile) -> Any:
    return _worker_reader.read(file)


def _log_doubts(files: pd.DataFrame, oddities: pd.DataFrame) -> None:
    for row in oddities.itertuples():
        log.info("%s, line %d: %s", row.file, row.line, row.oddity)
    for _, names in files.groupby("sha256").file:
        if len(names) > 1:
            log.warning("These files are identical, and each is counted: %s", ", ".join(names))
    log.info("Read %d trees, with %d oddities.", files.trees.sum(), len(oddities))
