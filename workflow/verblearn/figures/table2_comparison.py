"""Object rates beside the paper's

The share of each of the paper's 50 verbs' uses that have an overt object, here and in Table 2. The
largest differences are named.
"""

import pandas as pd
from matplotlib.figure import Figure

from verblearn.figures.style import CLASS_COLOURS, GREY, MARKERS, PALE, legend, new_figure

NAMED = 6


def draw(table2_comparison: pd.DataFrame) -> Figure:
    figure, (axes,) = new_figure(4.4, width=4.6)
    axes.plot([0, 1], [0, 1], color=PALE, zorder=0)
    for (name, colour), marker in zip(CLASS_COLOURS.items(), MARKERS, strict=False):
        own = table2_comparison[table2_comparison.gold_class == name]
        axes.plot(
            own.paper_rate, own.object_rate, marker, mfc=colour, mec=GREY, mew=0.5, ms=5, label=name
        )
    differences = (table2_comparison.object_rate - table2_comparison.paper_rate).abs()
    furthest = differences.dropna().nlargest(NAMED).index
    last_height = {-1: -1.0, 1: -1.0}
    for row in table2_comparison.loc[furthest].sort_values("object_rate").itertuples():
        side = -1 if row.object_rate > row.paper_rate else 1  # away from the diagonal
        height = last_height[side] = max(row.object_rate - 0.04 * side, last_height[side] + 0.035)
        axes.annotate(
            row.verb,
            (row.paper_rate, row.object_rate),
            (row.paper_rate + 0.1 * side, height),
            ha="center",
            va="center",
            size=7,
            arrowprops={"arrowstyle": "-", "lw": 0.4, "color": GREY, "shrinkA": 0},
        )
    axes.set(xlabel="Object rate in Table 2", ylabel="Object rate in these trees", aspect="equal")
    legend(figure, axes)
    return figure
