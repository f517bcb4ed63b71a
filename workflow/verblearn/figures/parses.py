"""Example parses

Sentences of the corpus, as the shortest grammar parses them.
"""

import json
from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from verblearn.figures.style import BLUE, GREY, WIDTH, new_figure

Tree = str | list[Any]  # a word, or a category and then its children

LEVEL = 0.27  # inches
LETTER = 0.062  # inches that a capital takes in the names of categories, on average
NAME_SIZE = 6.5


def draw(parses: pd.DataFrame) -> Figure:
    trees = [json.loads(tree) for tree in parses.tree]
    heights = [_height(tree) + 1.8 for tree in trees]
    figure, panels = new_figure(LEVEL * sum(heights), len(trees), height_ratios=heights)
    page = max(WIDTH - 0.2, *map(_width, trees))
    shrink = (WIDTH - 0.2) / page
    for axes, sentence, tree in zip(panels, parses.sentence, trees, strict=True):
        _draw_tree(axes, tree, left=0, shrink=shrink)
        axes.set(xlim=(0, page), ylim=(-0.4, _height(tree) + 0.4))
        axes.set_title(sentence, loc="left", style="italic")
        axes.set_axis_off()
    return figure


def _draw_tree(axes: Any, tree: Tree, left: float, shrink: float) -> tuple[float, int]:
    """Draw it from `left` on, with its words on one line, and return the place of its top."""
    style = {"ha": "center", "va": "center", "bbox": {"fc": "white", "lw": 0, "pad": 1}}
    if isinstance(tree, str):
        x = left + _width(tree) / 2
        axes.text(x, 0, tree, style="italic", size=8 * shrink, **style)
        return x, 0
    name, *children = tree
    spare = _width(tree) - sum(map(_width, children))
    start, tops = left + spare / 2, []
    for child in children:
        tops.append(_draw_tree(axes, child, start, shrink))
        start += _width(child)
    # In the middle of its children, as far as that keeps its name within its own width.
    half = _width(name) / 2
    x = min(max(sum(x for x, _ in tops) / len(tops), left + half), left + _width(tree) - half)
    y = _height(tree)
    for child_x, child_y in tops:
        axes.plot([x, child_x], [y - 0.25, child_y + 0.3], color=GREY, lw=0.7)
    axes.text(x, y, name, color=BLUE, size=NAME_SIZE * shrink, **style)
    return x, y


def _width(tree: Tree) -> float:
    """In inches. Scripts from U+2E80 on, such as Chinese, have letters twice as wide."""
    if isinstance(tree, str):
        return 0.2 + LETTER * sum(2 if letter >= "\u2e80" else 1 for letter in tree)
    name, *children = tree
    return max(_width(name), sum(map(_width, children)))


def _height(tree: Tree) -> int:
    return 0 if isinstance(tree, str) else 1 + max(map(_height, tree[1:]))
