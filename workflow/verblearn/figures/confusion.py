"""Confusions

Numbers of verbs by gold and predicted class. Brackets give the range over single seeds.
"""

import math

import pandas as pd
from matplotlib.figure import Figure

from verblearn.figures.style import new_figure, remark_caveats


def draw(confusion: pd.DataFrame) -> Figure:
    models = confusion.groupby("model", sort=False)
    columns = 3 if len(models) <= 6 else 4
    rows = math.ceil(len(models) / columns)
    figure, panels = new_figure(0.4 + 6.3 * rows / columns, rows, columns)
    short = ["trans.", "intr.", "alt."]
    for axes, (model, cells) in zip(panels, models, strict=False):
        shares = (cells.verbs / cells.groupby("gold_class").verbs.transform("sum")).fillna(0)
        axes.imshow(shares.to_numpy().reshape(3, 3), cmap="Blues", vmin=0, vmax=1, aspect="auto")
        for index, (cell, share) in enumerate(zip(cells.itertuples(), shares, strict=True)):
            spread = f"\n({cell.lowest:g}–{cell.highest:g})" if cell.lowest != cell.highest else ""
            colour = "white" if share > 0.55 else "black"
            axes.text(
                index % 3,
                index // 3,
                f"{round(cell.verbs, 1):g}{spread}",
                ha="center",
                va="center",
                color=colour,
                size=7,
            )
        axes.set_xticks(range(3), short)
        axes.set_yticks(range(3), short, rotation=90, va="center")
        axes.set(title=model, xlabel="Predicted", ylabel="Gold")
        axes.spines[:].set_visible(False)
        axes.tick_params(length=0, labelsize=7)
    for axes in panels[len(models) :]:
        axes.set_axis_off()
    remark_caveats(figure, confusion)
    return figure
