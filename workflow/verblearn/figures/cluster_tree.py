"""Word classes from neighbouring words

The corpus's commonest words, clustered by their two neighbours on each side, with one cluster for
every ten words. Only the 30 largest clusters are drawn. Each has its commonest words, its size, and
its commonest class in the corpus's tags.
"""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from verblearn.figures.style import BLUE, GREEN, GREY, PURPLE, RED, new_figure


def draw(cluster_tree: pd.DataFrame) -> Figure:
    figure, (axes,) = new_figure(height=0.8 + 0.17 * len(cluster_tree))
    distances = cluster_tree.joins_next_at.to_numpy()[:-1]
    tips = max(0, distances.min() - 0.03)
    _branch(axes, distances, 0, len(distances), tips)
    labels = [
        f"{row.members}{', …' if row.words > len(row.members.split(', ')) else ''}  "
        f"({row.words}; {row.share_in_class:.0%} {row.word_class})"
        for row in cluster_tree.itertuples()
    ]
    axes.set_yticks(range(len(labels)), labels)
    largest_classes = cluster_tree.groupby("word_class").words.sum().nlargest(4).index
    colours = dict(zip(largest_classes, (BLUE, RED, GREEN, PURPLE), strict=False))
    for label, word_class in zip(axes.get_yticklabels(), cluster_tree.word_class, strict=True):
        label.set_color(colours.get(word_class, "black"))
    axes.set(xlim=(distances.max() + 0.01, tips), ylim=(len(labels) - 0.5, -0.5))
    axes.set_xlabel("Distance (1 − rank correlation)")
    axes.tick_params(axis="y", left=False, labelleft=False, labelright=True)
    axes.spines.left.set_visible(False)
    return figure


def _branch(
    axes: Any, distances: np.ndarray, first: int, last: int, tips: float
) -> tuple[float, float]:
    """Draw the tree over the rows `first` to `last`, and return the place of its root."""
    if first == last:
        return tips, first
    split = first + int(distances[first:last].argmax())
    upper_x, upper_y = _branch(axes, distances, first, split, tips)
    lower_x, lower_y = _branch(axes, distances, split + 1, last, tips)
    x = distances[split]
    axes.plot([upper_x, x, x, lower_x], [upper_y, upper_y, lower_y, lower_y], color=GREY, lw=0.8)
    return x, (upper_y + lower_y) / 2
