"""Learning curves

The learners on growing random samples of the tokens, averaged over seeds. Accuracy is over the
labelled verbs heard so far, with its 95% interval. For ε and δ, the band holds 90% of the seeds.
"""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from verblearn.figures.style import (
    BLUE,
    GREEN,
    LABELS,
    ORANGE,
    legend,
    log_ticks,
    new_figure,
    remark_caveats,
)

LINES = {
    "joint_exact": ("black", "o"),
    "per_verb": (BLUE, "s"),
    "cues": (GREEN, "^"),
    "binomial_test": (ORANGE, "D"),
}


def draw(
    learning_curves: pd.DataFrame, model_curves: pd.DataFrame, parameters: pd.DataFrame
) -> Figure:
    measures, tokens = set(learning_curves.measure), learning_curves.tokens
    names = [name for name in ("total", "balanced", "epsilon", "delta") if name in measures]
    figure, panels = new_figure(0.6 + len(names), len(names) // 2, 2, sharex=True)
    for axes, name in zip(panels, names, strict=True):
        if name in model_curves:
            renamed = {name: "mean", f"{name}_low": "low", f"{name}_high": "high"}
            curves = model_curves.rename(columns=renamed)
        else:
            curves = learning_curves[learning_curves.measure == name].assign(model="joint_exact")
        for model, curve in curves.groupby("model", sort=False):
            colour, marker = LINES[model]
            axes.fill_between(curve.tokens, curve.low, curve.high, color=colour, alpha=0.1, lw=0)
            axes.plot(curve.tokens, curve["mean"], marker=marker, color=colour, ms=3, label=model)
        axes.set(ylabel=LABELS[name], ylim=(0, 1))
    powers = 10 ** np.arange(13)
    ticks = powers[(powers >= tokens.min()) & (powers <= tokens.max())]
    log_ticks(panels[0], ticks[:: 1 + len(ticks) // 5] if len(ticks) > 1 else tokens.unique()[::4])
    for axes in panels[-2:]:
        axes.set_xlabel("Verb tokens heard")
    legend(figure, panels[0])
    remark_caveats(figure, parameters[parameters.model == "joint_exact"])
    return figure
