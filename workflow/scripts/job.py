"""What every script needs: its inputs, its log, plain errors and safe writing.

Import this module before the library.
"""

import atexit
import gc
import json
import logging
import sys
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Any

# Most jobs are short, and would spend an eighth of their time on collecting garbage from imports.
gc.set_threshold(100_000)
atexit.register(gc.freeze)
# Run this workflow's own library, also inside a conda environment that does not have it.
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import pandas as pd  # noqa: E402

from verblearn.digests import file_digest  # noqa: E402
from verblearn.errors import InputError, NotApplicableError  # noqa: E402
from verblearn.results import Results  # noqa: E402
from verblearn.tables import read_table, write_table  # noqa: E402

log = logging.getLogger("verblearn")


class Job:
    """`with Job(snakemake) as job:` surrounds a script. Its outputs appear only when it ends well.

    An output that is not saved does not apply to the data: see rules/support/receipts.py.
    """

    def __init__(self, snakemake: Any) -> None:
        self.inputs, self.outputs = snakemake.input, snakemake.output
        self.params, self.wildcards = snakemake.params, snakemake.wildcards
        self.threads = snakemake.threads
        self.headline = ""  # shown last on the terminal
        self._log_file = snakemake.log[0]
        self._warnings = BufferingHandler(capacity=sys.maxsize)
        self._reasons: list[str] = []
        self._partials: dict[str, Path] = {}
        self._id = uuid.uuid4().hex

    def table(self, name: str, columns: list[str] | None = None) -> pd.DataFrame:
        """The named input, or only some columns. Several files are stacked."""
        paths = [self.inputs[name]] if isinstance(self.inputs[name], str) else self.inputs[name]
        table = pd.concat([read_table(path, columns) for path in paths], ignore_index=True)
        return table.drop(columns="note", errors="ignore")  # `save` puts it back

    def results(self) -> Results:
        """The files that are listed by the input `receipts`."""
        receipts = [json.loads(Path(path).read_bytes()) for path in self.inputs.receipts]
        return Results(path for receipt in receipts for path in receipt["files"])

    def save(self, **results: pd.DataFrame | str) -> None:
        """Write each table or text to the output of that name, with any made-up note."""
        note = self.params.note
        for name, result in results.items():
            path = self.partial(self.outputs[name])
            if isinstance(result, str):
                text = f"# {note}\n{result}" if note else result
                path.write_text(text, encoding="utf-8", newline="\n")
            else:
                write_table(result.assign(note=note) if note else result, path)

    def partial(self, output: str) -> Path:
        """Where to write an output until the job ends, so that a killed job leaves no half file."""
        self._partials[output] = Path(output).with_name(f".partial.{self._id}.{Path(output).name}")
        return self._partials[output]

    @contextmanager
    def if_it_applies(self) -> Iterator[None]:
        """Surrounds a part of the job that the data may not allow. The rest then goes on."""
        try:
            yield
        except NotApplicableError as reason:
            self._leave_out(reason)

    def _leave_out(self, reason: NotApplicableError) -> None:
        log.info("%s", reason)
        self._reasons.append(str(reason))

    def __enter__(self) -> "Job":
        self._warnings.setLevel(logging.WARNING)
        terminal = logging.StreamHandler()
        terminal.setLevel(logging.ERROR)
        log_file = logging.FileHandler(self._log_file, mode="w", encoding="utf-8")
        logging.basicConfig(format="%(message)s", handlers=[log_file, terminal, self._warnings])
        logging.captureWarnings(True)
        log.setLevel(logging.INFO)
        if self.outputs.get("receipt"):
            self._owner().write_text(self._id)
        return self

    def __exit__(self, kind: Any, error: BaseException | None, trace: Any) -> bool:
        if isinstance(error, NotApplicableError):
            self._leave_out(error)
        elif error:
            log.error("Error: %s", error, exc_info=None if isinstance(error, InputError) else error)
            sys.exit(1)
        if self.outputs.get("receipt"):
            self._publish()
        return True

    def _owner(self) -> Path:
        """Names the last job that began on these outputs. A job can outlive a killed Snakemake."""
        return Path(self.outputs.receipt).with_name("owner")

    def _publish(self) -> None:
        receipt = {
            "fingerprint": self.params.fingerprint,
            "files": {output: file_digest(path) for output, path in self._partials.items()},
            "warnings": [record.getMessage() for record in self._warnings.buffer],
            "reasons": self._reasons,
            "headline": self.headline,
        }
        for output in self.outputs:
            if output not in self._partials:
                self.partial(output).touch()
        self._partials[self.outputs.receipt].write_text(json.dumps(receipt))
        if self._owner().read_text() != self._id:
            sys.exit("A later job has taken over these outputs.")
        for output in self.outputs:  # the receipt comes last
            self._partials[output].replace(output)
