"""The filter's parameters (Figure 3)

The distributions of ε and δ from the exact posterior and from each sampler.
"""

import pandas as pd
from matplotlib.figure import Figure

from verblearn.figures.style import GREEN, LABELS, MODEL_COLOURS, legend, new_figure, remark_caveats


def draw(parameter_densities: pd.DataFrame) -> Figure:
    # In these two models ε and δ are means over verbs, and not the paper's parameters.
    parameter_densities = parameter_densities[~parameter_densities.model.isin(["per_verb", "cues"])]
    figure, panels = new_figure(2.7, columns=2)
    for axes, name in zip(panels, ("epsilon", "delta"), strict=True):
        own = parameter_densities[parameter_densities.parameter == name]
        for model, bins in own.groupby("model", sort=False):
            edges, colour = [*bins.low, bins.high.iloc[-1]], MODEL_COLOURS.get(model, GREEN)
            if model == "joint_exact":
                axes.plot((bins.low + bins.high) / 2, bins.density, color=colour, label=model)
            else:
                axes.stairs(bins.density, edges, fill=True, alpha=0.5, color=colour, label=model)
        axes.set(xlabel=LABELS[name], ylabel="Density", ylim=(0, None))
    legend(figure, panels[0])
    remark_caveats(figure, parameter_densities)
    return figure
