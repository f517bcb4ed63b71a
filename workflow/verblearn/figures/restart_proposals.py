"""The restarting sampler with more proposals

The restarting sampler's means as each restart gets more proposals in which to find the posterior.
Bars span the single chains.
"""

import pandas as pd
from matplotlib.figure import Figure

from verblearn.figures.style import LABELS, RED, legend, log_ticks, new_figure, remark_caveats


def draw(restart_proposals: pd.DataFrame) -> Figure:
    exact, runs = restart_proposals.iloc[0], restart_proposals.iloc[1:]
    figure, panels = new_figure(2.9, columns=2)
    for axes, name in zip(panels, ("epsilon", "delta"), strict=True):
        axes.vlines(runs.proposals, runs[f"{name}_lowest"], runs[f"{name}_highest"], color=RED)
        axes.plot(runs.proposals, runs[name], "o-", color=RED, label="joint_restart")
        axes.axhline(exact[name], color="black", ls="--", label="exact posterior mean")
        log_ticks(axes, runs.proposals)
        axes.set(
            xlabel=f"Proposals after each restart (the authors use {runs.proposals.min():.0f})",
            ylabel=LABELS[name],
        )
    legend(figure, panels[0])
    remark_caveats(figure, runs)
    return figure
