"""A treebank → the token table, with one row for every use of every verb."""

import gc
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from verblearn.corpus import duplicates, reading_tables, whole_corpus
from verblearn.corpus.config import (
    ReadingConfig,
    check_corpus_settings,
    corpus_settings,
    reading_config,
)
from verblearn.corpus.download import download
from verblearn.corpus.parts import join_sources
from verblearn.corpus.plan import source_labels
from verblearn.corpus.reading_files import read_files
from verblearn.corpus.reading_tables import Treebank
from verblearn.corpus.records import LEFT_OUT_KINDS
from verblearn.corpus.sources import CorpusFile, is_url, list_files, local_path
from verblearn.errors import InputError
from verblearn.settings import resolve

log = logging.getLogger(__name__)


def read_tokens(
    treebank: str | Path | Sequence[str | Path], workers: int = 1, **settings: Any
) -> pd.DataFrame:
    """The token table of a file, folder, zip archive or URL, read by `workers` processes.

    Given a list of those, it counts once what they share, and puts each one's name before the names
    of its files. Other keywords are config keys, such as `selection="paper"` or
    `lemmas={"snuck": "sneak"}`.
    """
    config = resolve(settings)
    check_corpus_settings(config)
    places = [treebank] if isinstance(treebank, str | Path) else treebank
    if not places:
        raise InputError("The list of sources is empty.")
    paths = [download(str(p), config["checksum"]) if is_url(p) else local_path(p) for p in places]
    with_sentences = len(paths) > 1  # only the search for what two sources share needs them
    treebanks = [read_treebank(p, reading_config(config), workers, with_sentences) for p in paths]
    return join_sources(dict(zip(source_labels(paths), treebanks, strict=True))).tokens


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """Reading makes many records and no garbage, so looking for some would waste a fifth of it."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_without_garbage_collection()
def read_treebank(
    path: Path, config: ReadingConfig, workers: int = 1, with_sentences: bool = True
) -> Treebank:
    """Read a file, folder or zip archive.

    `workers` processes share the files. Unless `with_sentences`, the sentence table is left empty.
    """
    settings, files = corpus_settings(config), list_files(path, config)
    results = read_files([file for file in files if not file.left_out], settings, workers)
    readings = {name: result.reading for name, result in results.items()}

    reasons = whole_corpus.unusable_files(files, readings)
    for name, whole in duplicates.contained_files(readings).items():
        reasons[name] = f"all its sentences are also in {whole}"
    for index, file in enumerate(files):
        if file.name in reasons:
            files[index] = replace(file, left_out=reasons[file.name], worth_a_warning=True)
            del readings[file.name]
    duplicates.drop_repeated_sentences(readings)
    whole_corpus.check_speakers(path, readings, settings)
    whole_corpus.check_for_verbs(path, readings)
    whole_corpus.correct_swapped_lemmas(readings, settings)
    whole_corpus.name_unnamed_children(readings)

    treebank = Treebank(
        reading_tables.token_table(readings, list(settings.columns)),
        reading_tables.file_table(
            files, readings, {name: results[name].sha256 for name in readings}
        ),
        reading_tables.oddity_table(readings),
        reading_tables.sentence_table(readings if with_sentences else {}),
    )
    _log_doubts(files, treebank)
    return treebank


def _log_doubts(files: list[CorpusFile], treebank: Treebank) -> None:
    for row in treebank.oddities.itertuples():
        log.info("%s, line %d: %s", row.file, row.line, row.oddity)
    for file in files:
        if file.worth_a_warning:
            log.warning("%s is left out: %s.", file.name, file.left_out)
    for kind in LEFT_OUT_KINDS:
        if count := (treebank.oddities.kind == kind).sum():
            log.warning("Left out %d %s sentences. oddities.tsv lists them.", count, kind)
    log.info("Read %d trees, with %d oddities.", treebank.files.trees.sum(), len(treebank.oddities))
