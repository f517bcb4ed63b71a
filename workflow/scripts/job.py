"""What every script needs from Snakemake: its inputs, its log, plain errors and safe writing.

Import this module before the library.
"""

import atexit
import gc
import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

# Most jobs are short, and would spend an eighth of their time on collecting garbage from imports.
gc.set_threshold(100_000)
atexit.register(gc.freeze)

snakemake: Any = sys.modules["__main__"].snakemake
# Run this workflow's own library, also inside a conda environment that does not have it.
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import pandas as pd  # noqa: E402

from verblearn.errors import InputError  # noqa: E402
from verblearn.tables import read_table, write_table  # noqa: E402

inputs, outputs = snakemake.input, snakemake.output
params, wildcards, threads = snakemake.params, snakemake.wildcards, snakemake.threads
rule = snakemake.rule
log = logging.getLogger("verblearn")


def table(name: str) -> pd.DataFrame:
    """The named input as a table; several files are stacked. `save` puts the note back."""
    paths = [inputs[name]] if isinstance(inputs[name], str) else inputs[name]
    return pd.concat(map(read_table, paths), ignore_index=True).drop(
        columns="note", errors="ignore"
    )


def save(**results: pd.DataFrame | str) -> None:
    """Write each table or text to the output of that name."""
    note = params.get("note")  # marks results that come from the made-up sample
    for name, result in results.items():
        with writing(outputs[name]) as path:
            if isinstance(result, str):
                text = f"# {note}\n{result}" if note else result
                path.write_text(text, encoding="utf-8", newline="\n")
            else:
                write_table(result.assign(note=note) if note else result, path)


@contextmanager
def writing(output: str) -> Iterator[Path]:
    """Give a temporary path and rename it at the end, so a killed job leaves no half file."""
    final = Path(output)
    partial = final.with_name(f".partial.{os.getpid()}.{final.name}")
    yield partial
    partial.replace(final)


def _report_failure(kind: type[BaseException], error: BaseException, trace: Any) -> None:
    expected = isinstance(error, InputError)
    log.error("Error: %s", error, exc_info=None if expected else (kind, error, trace))


_terminal = logging.StreamHandler()
_terminal.setLevel(logging.WARNING)
log.addHandler(_terminal)
log.addHandler(logging.FileHandler(snakemake.log[0], mode="w", encoding="utf-8"))
log.setLevel(logging.INFO)
sys.excepthook = _report_failure
