"""Accuracy over all values of ε and δ

The accuracy of a learner who is told these values of ε and δ.
"""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from verblearn.figures.style import LABELS, legend, mark_estimates, new_figure


def draw(plane: pd.DataFrame, parameters: pd.DataFrame) -> Figure:
    figure, panels = new_figure(3.4, columns=2, sharey=True)
    lowest, highest = np.percentile(plane[["total", "balanced"]], [0, 100])
    for axes, name in zip(panels, ("total", "balanced"), strict=True):
        grid = plane.pivot_table(index="delta", columns="epsilon", values=name)
        mesh = axes.pcolormesh(
            grid.columns,
            grid.index,
            grid,
            cmap="viridis",
            vmin=lowest,
            vmax=highest,
            rasterized=True,
        )
        mark_estimates(axes, parameters)
        axes.set_title(LABELS[name])
        axes.label_outer()
    figure.colorbar(mesh, ax=panels, label="Share of verbs right")
    legend(figure, panels[0])
    return figure
