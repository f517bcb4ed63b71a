"""A table as people read it: chosen columns, rounded numbers, and caveats as footnotes."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from verblearn.report.contents import Entry

MARKS = "*†‡§¶"


class Display(NamedTuple):
    headings: list[str]
    numeric: list[bool]
    rows: list[list[str]]
    footnotes: list[str]


def display(table: pd.DataFrame, entry: Entry) -> Display:
    """A column named 'a b' shows the range from a to b. Empty columns are left out."""
    shown = table.head(entry.get("most_rows", len(table)))
    headings, numeric, columns = [], [], []
    for key, style in entry["columns"].items():
        names = key.split()
        if style is None or not set(names) <= set(shown):
            continue
        heading, spec = (style, "") if isinstance(style, str) else style
        parts = [[_cell(value, spec) for value in shown[name]] for name in names]
        cells = (
            parts[0]
            if len(names) == 1
            else [f"{a}–{b}" if a != b else "" for a, b in zip(*parts, strict=True)]
        )
        if any(cells):
            headings.append(heading)
            numeric.append(shown[names[0]].dtype.kind in "if")
            columns.append(cells)
    rows = [list(row) for row in zip(*columns, strict=True)]
    footnotes: list[str] = []
    for column in (name for name in ("note", "caveat") if name in shown):
        for remark in filter(None, shown[column].unique()):
            applies = (shown[column] == remark).to_numpy()
            mark = (
                ""
                if applies.all()
                else MARKS[len(footnotes) % len(MARKS)] * (1 + len(footnotes) // len(MARKS))
            )
            footnotes.append(f"{mark} {remark[0].upper()}{remark[1:]}.".strip())
            for index in np.flatnonzero(applies):
                rows[index][0] += mark
    if len(shown) < len(table):
        footnotes.append(f"The first {len(shown)} of {len(table):,} rows.")
    return Display(headings, numeric, rows, footnotes)


def _cell(value: Any, spec: str) -> str:
    if isinstance(value, bool | np.bool_):
        return "yes" if value else "no"
    return "" if pd.isna(value) else format(value, spec)
