"""Traces

The kept draws of each sampler's first chains. The dashed line is the exact posterior mean.
"""

import pandas as pd
from matplotlib.figure import Figure

from verblearn.figures.style import COLOURS, new_figure, remark_caveats


def draw(traces: pd.DataFrame, parameters: pd.DataFrame) -> Figure:
    exact = parameters.set_index("model").loc["joint_exact"]
    models = traces.groupby("model", sort=False)
    figure, panels = new_figure(3.8, 2, len(models), sharex="col", sharey="row")
    for (model, draws), column in zip(models, panels.reshape(2, -1).T, strict=True):
        for axes, name, symbol in zip(column, ("epsilon", "delta"), "εδ", strict=True):
            for (_, chain), colour in zip(draws.groupby("seed"), COLOURS, strict=False):
                axes.plot(chain.iteration, chain[name], color=colour, lw=0.5, alpha=0.8)
            axes.axhline(exact[name], color="black", ls="--", lw=1)
            axes.set_ylabel(symbol)
            axes.label_outer()
        column[0].set_title(model)
        column[1].set_xlabel("Iteration")
    remark_caveats(figure, traces)
    return figure
