"""Other priors over classes

The exact model as one class's prior varies and the other two share the rest.
"""

import pandas as pd
from matplotlib.figure import Figure

from verblearn.figures.style import (
    COLOURS,
    LABELS,
    MARKERS,
    PALE,
    legend,
    new_figure,
    remark_caveats,
)


def draw(class_priors: pd.DataFrame, parameters: pd.DataFrame) -> Figure:
    labels = LABELS | {"verbs_changed": "Verbs that change class"}
    names = [
        name
        for name in ("total", "balanced", "epsilon", "verbs_changed")
        if class_priors[name].notna().any()
    ]
    figure, panels = new_figure(2.3, columns=len(names))
    for axes, name in zip(panels, names, strict=True):
        for (varied, rows), colour, marker in zip(
            class_priors.groupby("varied", sort=False), COLOURS, MARKERS, strict=False
        ):
            axes.plot(
                rows.prior,
                rows[name],
                marker=marker,
                ms=3,
                color=colour,
                label=f"prior of {varied}",
            )
        axes.axvline(1 / 3, color=PALE, zorder=0)
        axes.set(xlabel="Prior", ylabel=labels[name], xlim=(0, 1))
    panels[-1].locator_params(axis="y", integer=True)
    legend(figure, panels[0])
    remark_caveats(figure, parameters[parameters.model == "joint_exact"])
    return figure
