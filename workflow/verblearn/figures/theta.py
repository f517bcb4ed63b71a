"""Each verb's θ

Each verb's true rate of objects once errors are filtered out (mean and 95% interval, over all
classes), beside its observed rate.
"""

from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from verblearn.figures.style import BLUE, ORANGE, remark
from verblearn.figures.verb_panels import verb_panels


def draw(theta: pd.DataFrame) -> Figure:
    def intervals(axes: Any, verbs: pd.DataFrame) -> None:
        axes.hlines(verbs.index, 0, 1, color="#EEEEEE", lw=0.6)
        axes.hlines(verbs.index, verbs.low, verbs.high, color=BLUE)
        axes.plot(verbs.theta, verbs.index, "o", color=BLUE, ms=3, label="θ, with its 95% interval")
        axes.plot(verbs.object_rate, verbs.index, "x", color=ORANGE, ms=3.5, label="observed rate")

    figure = verb_panels(theta, intervals, "Rate of objects")
    remark(figure, theta.caveat.iloc[0])
    return figure
