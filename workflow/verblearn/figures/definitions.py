"""Error rate and accuracy by definition

The inferred error rate and the accuracy under each definition of an object.
"""

import pandas as pd
from matplotlib.figure import Figure

from verblearn.figures.style import BLUE, LABELS, ORANGE, new_figure


def draw(definitions: pd.DataFrame) -> Figure:
    names = [name for name in ("epsilon", "total", "balanced") if definitions[name].notna().any()]
    figure, panels = new_figure(0.8 + 0.3 * len(definitions), columns=len(names), sharey=True)
    for axes, name in zip(panels, names, strict=True):
        bars = axes.barh(
            definitions.index, definitions[name], 0.7, color=ORANGE if name == "epsilon" else BLUE
        )
        axes.bar_label(bars, fmt="%.2f", padding=2)
        axes.set(
            xlabel=LABELS[name], xlim=(0, 1.3 * definitions[name].max() if name == "epsilon" else 1)
        )
    panels[0].set_yticks(definitions.index, definitions.definition)
    panels[0].invert_yaxis()
    return figure
