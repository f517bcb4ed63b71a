"""Parameters and accuracy by dataset

Posterior means of the exact joint model and balanced accuracy, with 95% intervals. The estimates
depend on a corpus's size, so compare the subsampled ones. Accuracy is over the labelled verbs that
were heard, and chance is what giving them all the commonest class would score.
"""

import textwrap
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from verblearn.figures.style import BLUE, GREY, LABELS, ORANGE, legend, new_figure, remark
from verblearn.tables import footnote_mark

MADE_UP_COLOUR = "#AAAAAA"
OFFSET = 0.17  # of a row's height, between a dataset's two estimates


def draw(dataset_comparison: pd.DataFrame) -> Figure:
    rows = dataset_comparison
    measures = [m for m in ("epsilon", "delta", "balanced", "per_verb_balanced") if _has(rows, m)]
    subsampled = "equal_tokens" in rows
    figure, panels = new_figure(1.5 + 0.3 * len(rows), columns=len(measures), sharey=True)
    for axes, measure in zip(panels, measures, strict=True):
        colours = np.where(rows.note != "", MADE_UP_COLOUR, BLUE)
        _estimates(axes, rows, measure, -OFFSET * subsampled, colours, "o", "all tokens")
        if _has(rows, f"equal_{measure}"):
            label = f"subsampled to {rows.equal_tokens.max():,.0f} tokens"
            _estimates(axes, rows, f"equal_{measure}", OFFSET, ORANGE, "s", label)
        if measure.endswith("balanced"):
            ends = (rows.index - 0.5, rows.index + 0.5)
            axes.vlines(rows.balanced_chance, *ends, color=GREY, ls=":", label="chance")
            _unfiltered(axes, rows, "no_filter_balanced", -OFFSET * subsampled, "no filter")
            _unfiltered(axes, rows, "equal_no_filter_balanced", OFFSET, "")
            model = "joint_exact" if measure == "balanced" else "per_verb"
            axes.set(xlabel=f"{LABELS['balanced']}\n({model})", xlim=(0, 1))
        else:
            highest = rows.filter(like=f"{measure}_high").max(axis=None)
            axes.set(xlabel=textwrap.fill(LABELS[measure], 20), xlim=(0, min(1, 1.1 * highest)))
    legend(figure, panels[-1])

    remarks = [
        [*caveat.split("; "), note] for caveat, note in zip(rows.caveat, rows.note, strict=True)
    ]
    texts = dict.fromkeys(text for own in remarks for text in own if text)
    marks = {text: footnote_mark(number) for number, text in enumerate(texts)}
    names = [
        f"{row.dataset}{''.join(marks[text] for text in own if text)} ({row.tokens:,})"
        for row, own in zip(rows.itertuples(), remarks, strict=True)
    ]
    panels[0].set_yticks(rows.index, names)
    panels[0].set(ylim=(len(rows) - 0.5, -0.5), ylabel="Dataset (tokens)")
    for text, mark in marks.items():
        remark(figure, f"{mark} {text}")
    if _has(rows, "too_sparse"):
        remark(figure, f"too sparse, and left out: {rows.too_sparse[0]}")
    return figure


def _has(rows: pd.DataFrame, column: str) -> bool:
    return column in rows and bool((rows[column].notna() & (rows[column] != "")).any())


def _estimates(
    axes: Any, rows: pd.DataFrame, column: str, offset: float, colour: Any, marker: str, label: str
) -> None:
    heights = rows.index + offset
    axes.hlines(heights, rows[f"{column}_low"], rows[f"{column}_high"], color=colour)
    axes.scatter(rows[column], heights, c=colour, marker=marker, clip_on=False, label=label)


def _unfiltered(axes: Any, rows: pd.DataFrame, column: str, offset: float, label: str) -> None:
    """The filter helps only if it beats the learner that has none."""
    if _has(rows, column):
        axes.plot(rows[column], rows.index + offset, "x", color="black", label=label)
