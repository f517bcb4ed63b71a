"""Three learners and the double object

Of the probability that a learner gives to a verb's two dative frames, the share that goes to the
double object. Lines are means over corpora drawn afresh at each size, and bands cover the middle
80% of them. Hollow marks are for the main corpus. The sentences are generated.
"""

import math

import pandas as pd
from matplotlib.figure import Figure

from verblearn.figures.learner_style import look
from verblearn.figures.style import legend, new_figure, remark

MOST_VERBS = 12
COLUMNS = 3


def draw(learners_by_size: pd.DataFrame) -> Figure:
    main = learners_by_size[learners_by_size.corpus == "main"]
    sweep = learners_by_size[learners_by_size.corpus == "sweep"]
    verbs = list(main.verb.unique())
    shown = verbs[:MOST_VERBS]
    rows = math.ceil(len(shown) / COLUMNS)
    figure, panels = new_figure(0.6 + 1.6 * rows, rows, COLUMNS, sharey=True)
    sizes = sorted(sweep["size"].unique())
    for axes, verb in zip(panels, shown, strict=False):
        for number, point in enumerate(main[main.verb == verb].itertuples()):
            style = look(point.learner)
            curve = sweep[(sweep.verb == verb) & (sweep.learner == point.learner)]
            places = [sizes.index(size) for size in curve["size"]]
            axes.fill_between(places, curve.low, curve.high, color=style["color"], alpha=0.15, lw=0)
            axes.plot(places, curve.p_double_object, **style)
            place = len(sizes) + 0.25 * number + 0.25
            axes.vlines(place, point.low, point.high, color=style["color"], lw=0.8)
            axes.plot(place, point.p_double_object, mfc="white", **style | {"label": ""})
        labels = [*(f"{size:,}" for size in sizes), f"main\n({main['size'].iloc[0]:,})"]
        axes.set_xticks([*range(len(sizes)), len(sizes) + 0.5], labels, size=7)
        axes.set(ylim=(-0.04, 1.04), xlim=(-0.4, len(sizes) + 1.2))
        axes.set_title(verb, style="italic")
    for axes in panels[: len(shown)][-COLUMNS:]:
        axes.set_xlabel("Sentences heard")
    for axes in panels[::COLUMNS]:
        axes.set_ylabel("P(double object)")
    for axes in panels[len(shown) :]:
        axes.set_axis_off()
    legend(figure, panels[0])
    if len(verbs) > MOST_VERBS:
        remark(figure, f"these are the {MOST_VERBS} commonest of {len(verbs)} verbs")
    return figure
