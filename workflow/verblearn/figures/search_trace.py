"""The course of the search

The shortest length so far (median and range over seeds). The thin line is one search's current
length, which jumps at each fresh start.
"""

import pandas as pd
from matplotlib.figure import Figure

from verblearn.figures.style import COLOURS, legend, new_figure


def draw(search_trace: pd.DataFrame) -> Figure:
    figure, (axes,) = new_figure(2.8)
    for (search, steps), colour, line in zip(
        search_trace.groupby("search", sort=False), COLOURS, ("-", "--"), strict=False
    ):
        axes.plot(steps.step, steps.first_seed, color=colour, lw=0.4, alpha=0.7)
        axes.fill_between(steps.step, steps.lowest, steps.highest, color=colour, alpha=0.2, lw=0)
        axes.plot(
            steps.step, steps["median"], line, color=colour, lw=1.6, label=f"search: {search}"
        )
    axes.set(
        xlabel="Search steps", ylabel="Description length (bits)", xlim=(0, search_trace.step.max())
    )
    axes.xaxis.set_major_formatter("{x:,.0f}")
    legend(figure, axes)
    return figure
