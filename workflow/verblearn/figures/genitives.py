"""When absence becomes evidence

In this language “girl” is never a possessor and “boy” is never joined with “and”: does a learner
allow them there? Lines are means over corpora, and bands their range. The language is ours, after
Christiansen & Chater (1994).
"""

import pandas as pd
from matplotlib.figure import Figure

from verblearn.figures.learner_style import look
from verblearn.figures.style import GREY, legend, log_ticks, new_figure

TITLES = {"girl": "“girl 's cat ran”", "boy": "“boy and cat ran”"}


def draw(genitives: pd.DataFrame) -> Figure:
    figure, panels = new_figure(2.6, 1, 2, sharey=True)
    for axes, (word, title) in zip(panels, TITLES.items(), strict=True):
        for learner, curve in genitives[genitives.word == word].groupby("learner"):
            style, sizes = look(learner), curve["size"]
            axes.fill_between(
                sizes, curve.lowest, curve.highest, color=style["color"], alpha=0.15, lw=0
            )
            axes.plot(sizes, curve.relative_probability, **style)
        axes.axhline(
            genitives.filled_from.iloc[0], color=GREY, ls=":", label="above this, the gap is filled"
        )
        axes.set(title=title, xlabel="Sentences heard")
        log_ticks(axes, genitives["size"].unique())
    panels[0].set_ylabel("Probability relative\nto other nouns")
    legend(figure, panels[0])
    return figure
