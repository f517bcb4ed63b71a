"""Why a verb gets its class

Each verb's rate of objects against its number of uses. A learner calls a verb transitive or
intransitive in the shaded regions, and alternating between them.
"""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from verblearn.figures.style import (
    BLUE,
    GREY,
    ORANGE,
    legend,
    log_ticks,
    new_figure,
    remark_caveats,
)

POINTS = {
    "transitive": (BLUE, "^"),
    "alternating": (GREY, "o"),
    "intransitive": (ORANGE, "v"),
    "": ("black", "x"),
}


def draw(verb_reasons: pd.DataFrame, boundaries: pd.DataFrame) -> Figure:
    models = boundaries.groupby("model", sort=False)
    figure, panels = new_figure(3.2, columns=len(models), sharey=True)
    for axes, (model, limits) in zip(panels, models, strict=True):
        _draw_regions(axes, limits)
        verbs = verb_reasons[verb_reasons.model == model]
        for gold_class, (colour, marker) in POINTS.items():
            own = verbs[verbs.gold_class == gold_class]
            if len(own):
                label = f"gold {gold_class}" if gold_class else "unlabelled"
                uses = own.plain_uses.clip(1)
                axes.plot(uses, own.object_rate, marker, color=colour, ms=3, label=label)
        powers = np.arange(int(np.log10(limits.uses.max())) + 1)
        log_ticks(axes, 10 ** powers[:: 1 + len(powers) // 5])
        which = " where no cue hides objects" if model == "cues" else ""
        axes.set(title=model, xlabel=f"Uses{which}", ylim=(-0.02, 1.02))
    panels[0].set_ylabel("Share with an object")
    legend(figure, panels[0], columns=3)
    remark_caveats(figure, boundaries)
    return figure


def _draw_regions(axes: Any, limits: pd.DataFrame) -> None:
    for name, edge, boundary in (
        ("transitive", 1, limits.transitive_above),
        ("intransitive", 0, limits.intransitive_below),
    ):
        colour, _ = POINTS[name]
        label = f"called {name}"
        axes.fill_between(limits.uses, boundary, edge, color=colour, alpha=0.18, lw=0, label=label)
