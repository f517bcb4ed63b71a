"""Standard learners, by class

The accuracy of the input filter and of the standard learners.
"""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from verblearn.figures.style import COLOURS, legend, new_figure
from verblearn.table2 import CLASSES


def draw(baselines: pd.DataFrame) -> Figure:
    names = [*CLASSES, "total", "balanced"]
    figure, (axes,) = new_figure(2.6)
    width = 0.85 / len(baselines)
    for index, row in baselines.iterrows():
        places = np.arange(len(names)) + (index - (len(baselines) - 1) / 2) * width
        bars = axes.bar(
            places, row[names].astype(float), width, color=COLOURS[index], label=row.model
        )
        axes.bar_label(bars, fmt="%.2f", fontsize=6)
    axes.set_xticks(range(len(names)), [name.capitalize() for name in names])
    axes.set(ylabel="Accuracy", ylim=(0, 1.08))
    legend(figure, axes)
    return figure
