"""Table 2's rounding

The exact model on tables of counts drawn from all those that round to the published proportions.
"""

import pandas as pd
from matplotlib.figure import Figure

from verblearn.figures.style import BLUE, LABELS, new_figure


def draw(rounding: pd.DataFrame) -> Figure:
    figure, (*panels, last) = new_figure(2.2, columns=3)
    for axes, name in zip(panels, ("epsilon", "delta"), strict=True):
        axes.hist(rounding[name], 20, color=BLUE)
        axes.set_xlabel(LABELS[name])
        axes.locator_params(axis="x", nbins=4)
    correct = rounding.correct.value_counts()
    last.bar(correct.index, correct, color=BLUE)
    last.set(xlabel=f"Verbs right, of {rounding.verbs.iloc[0]:.0f}", xticks=correct.index)
    panels[0].set_ylabel(f"Tables, of {len(rounding)}")
    return figure
