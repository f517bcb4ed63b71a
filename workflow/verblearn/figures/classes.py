"""Verb classes (Figure 2)

Each verb's posterior probability of each class under the exact joint model, grouped by gold class.
"""

from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from verblearn.figures.style import CLASS_COLOURS, remark_caveats
from verblearn.figures.verb_panels import stacked_bars, verb_panels


def draw(verb_posteriors: pd.DataFrame) -> Figure:
    def bars(axes: Any, verbs: pd.DataFrame) -> None:
        stacked_bars(axes, verbs[[f"p_{name}" for name in CLASS_COLOURS]], CLASS_COLOURS)

    figure = verb_panels(verb_posteriors, bars, "Probability")
    remark_caveats(figure, verb_posteriors)
    return figure
