"""The share of learners that accept each probe, by the size of their corpus."""

import pandas as pd
from matplotlib.figure import Figure

from verblearn.figures.style import COLOURS, MARKERS, legend, new_figure


def draw(shares: pd.DataFrame) -> Figure:
    figure, (axes,) = new_figure(3.0, width=5.4)
    for index, (sentence, rows) in enumerate(shares.groupby("sentence", sort=False)):
        colour, marker = COLOURS[index % len(COLOURS)], MARKERS[index % len(MARKERS)]
        axes.fill_between(rows["size"], rows.low, rows.high, color=colour, alpha=0.18, lw=0)
        axes.plot(rows["size"], rows.share, marker=marker, color=colour, label=sentence)
    axes.set(
        ylabel="Share of learners accepting", ylim=(-0.03, 1.03), xticks=shares["size"].unique()
    )
    axes.set_xlabel(f"Sentences heard (up to {shares.learners.max()} learners at each size)")
    legend(figure, axes, columns=2)
    return figure
