"""What the checks of published claims share: the run's tables, and the verdicts."""

from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from verblearn.tables import read_table

REPRODUCED, NEAR_TIE, DIFFERS, NOT_TESTED = "reproduced", "near tie", "differs", "not tested"


class Outcome(NamedTuple):
    obtained: str
    verdict: str
    detail: str = ""


class NotTestedError(Exception):
    """This run cannot test the claim; the message says why."""


class Evidence(NamedTuple):
    paths: list[str]  # only these belong to this run
    settings: dict[str, Any]
    made_up: bool

    def path(self, name: str) -> Path:
        if f"results/{name}" not in self.paths:
            raise NotTestedError(f"this run does not make {name}")
        return Path("results", name)

    def table(self, name: str) -> pd.DataFrame:
        return read_table(self.path(f"{name}.tsv"))

    def row(self, name: str, **values: str) -> pd.Series:
        table = self.table(name)
        rows = table[(table[list(values)] == pd.Series(values)).all(axis=1)]
        if rows.empty:
            raise NotTestedError(
                f"this run has no result for {', '.join(dict.fromkeys(values.values()))}"
            )
        return rows.iloc[0]


def holds(condition: Any) -> str:
    return REPRODUCED if condition else DIFFERS


def only_under(condition: str) -> str:
    return f"reproduced only under {condition}"
