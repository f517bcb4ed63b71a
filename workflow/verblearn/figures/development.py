"""Development

The share of learners that accept each sentence after hearing a corpus of each size, with 95%
intervals. Each learner draws its own corpus, and counts only if it has heard the sentence's words.
A second set of learners may use no rule of the form A → B.
"""

import math

import pandas as pd
from matplotlib.figure import Figure

from verblearn.figures.style import BLUE, ORANGE, legend, new_figure


def draw(development: pd.DataFrame) -> Figure:
    probes = development.groupby("sentence", sort=False)
    rows = max(1, math.ceil(len(probes) / 2))
    figure, panels = new_figure(0.6 + 2.2 * rows, rows, 2, sharey=True)
    for axes, (sentence, own) in zip(panels, probes, strict=False):
        for search, curve in own.groupby("search"):
            colour, style = (ORANGE, "s--") if search == "no_unary" else (BLUE, "o-")
            label = "without A → B rules" if search == "no_unary" else "all rules"
            axes.fill_between(curve["size"], curve.low, curve.high, color=colour, alpha=0.18, lw=0)
            axes.plot(curve["size"], curve.share, style, color=colour, label=label)
        axes.set(title=sentence, ylim=(-0.03, 1.03), xlim=(0, None))
        axes.set_xlabel(f"Sentences heard (up to {own.learners.max()} learners at each size)")
    for axes in panels[::2]:
        axes.set_ylabel("Share of learners accepting")
    for axes in panels[len(probes) :]:
        axes.set_axis_off()
    legend(figure, panels[0])
    return figure
