"""The joint posterior of ε and δ

The regions of highest density that hold 50%, 95% and 99% of the exact posterior, with other values
marked.
"""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from verblearn.figures.style import BLUE, SKY, mark_estimates, new_figure, remark_caveats

REGIONS = {0.5: BLUE, 0.95: SKY, 0.99: "#D3E9F7"}


def draw(joint_posterior: pd.DataFrame, parameters: pd.DataFrame) -> Figure:
    figure, (axes,) = new_figure(3.4, width=5.4)
    grid = joint_posterior.pivot_table(index="delta", columns="epsilon", values="enclosed")
    axes.contourf(grid.columns, grid.index, grid, [0, *REGIONS], colors=list(REGIONS.values()))
    for mass, colour in REGIONS.items():
        axes.fill([], [], color=colour, label=f"{mass:.0%} of the posterior")
    mark_estimates(axes, parameters)
    axes.use_sticky_edges = False
    axes.margins(0.08)
    axes.set(xlim=np.clip(axes.get_xlim(), 0, 1), ylim=np.clip(axes.get_ylim(), 0, 1))
    figure.legend(loc="outside right center")
    remark_caveats(figure, parameters[parameters.model == "joint_exact"])
    return figure
