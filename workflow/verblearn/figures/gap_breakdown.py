"""What did the filter filter?

Each verb's uses without an overt object, by the kind of object gap, in the files that annotate
gaps.
"""

from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from verblearn.figures.style import BLUE, ORANGE, PALE, SKY
from verblearn.figures.verb_panels import stacked_bars, verb_panels

KINDS = {"wh": BLUE, "relative": SKY, "passive": ORANGE, "other": "black", "no gap": PALE}


def draw(gap_breakdown: pd.DataFrame) -> Figure:
    def bars(axes: Any, verbs: pd.DataFrame) -> None:
        counts = verbs[[kind.replace(" ", "_") for kind in KINDS]]
        stacked_bars(axes, counts.div(verbs.total, axis=0), KINDS)

    return verb_panels(gap_breakdown, bars, "Share of all uses")
