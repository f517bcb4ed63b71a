"""The extracted object rates against those of the paper's Table 2."""

import pandas as pd
from matplotlib.figure import Figure

from verblearn.figures.style import CLASS_COLOURS, GREY, MARKERS, PALE, legend, new_figure

NAMED = 6


def draw(verbs: pd.DataFrame) -> Figure:
    figure, (axes,) = new_figure(4.4, width=4.6)
    axes.plot([0, 1], [0, 1], color=PALE, zorder=0)
    for (name, colour), marker in zip(CLASS_COLOURS.items(), MARKERS, strict=False):
        own = verbs[verbs.gold_class == name]
        axes.plot(
            own.paper_rate, own.object_rate, marker, mfc=colour, mec=GREY, mew=0.5, ms=5, label=name
        )
    furthest = (verbs.object_rate - verbs.paper_rate).abs().dropna().nlargest(NAMED).index
    for row in verbs.loc[furthest].itertuples():
        side = -1 if row.object_rate > row.paper_rate else 1  # away from the diagonal
        axes.annotate(
            row.verb,
            (row.paper_rate, row.object_rate),
            (5 * side, 0),
            textcoords="offset points",
            ha="left" if side > 0 else "right",
            va="center",
            size=7,
        )
    axes.set(xlabel="Object rate in Table 2", ylabel="Object rate in these trees", aspect="equal")
    legend(figure, axes)
    return figure
