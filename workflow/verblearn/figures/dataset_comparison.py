"""ε, δ and accuracy for each dataset."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from verblearn.figures.style import BLUE, LABELS, new_figure, remark


def draw(table: pd.DataFrame) -> Figure:
    figure, panels = new_figure(1.0 + 0.28 * len(table), columns=3, sharey=True)
    colours = np.where(table.note != "", "#AAAAAA", BLUE)
    for axes, name in zip(panels, ("epsilon", "delta", "balanced"), strict=True):
        if f"{name}_low" in table:
            axes.hlines(table.index, table[f"{name}_low"], table[f"{name}_high"], color=colours)
        axes.scatter(table[name], table.index, c=colours, clip_on=False)
        end = 1 if name == "balanced" else min(1, 1.15 * table[f"{name}_high"].max())
        axes.set(xlabel=LABELS[name], xlim=(0, end))
    panels[0].set_yticks(table.index, table.dataset + np.where(table.note != "", "*", ""))
    panels[0].set_ylim(len(table) - 0.5, -0.5)
    for note in filter(None, table.note.unique()):
        remark(figure, f"* {note}")
    return figure
