"""An entry of verblearn/contents → its figure, as PNG and PDF."""

from pathlib import Path

import pandas as pd

from verblearn.contents.entries import Figure
from verblearn.figures.lettering import Lettering
from verblearn.figures.style import remark, use_style
from verblearn.tables import caveat_of


def save_figure(
    entry: Figure,
    tables: dict[str, pd.DataFrame],
    note: str,
    paths: list[Path],
    source: pd.DataFrame | None = None,
) -> None:
    """Draw a figure and save it.

    Args:
        entry: The figure.
        tables: Those that it is drawn from, by name.
        note: Goes under it.
        paths: One for each format.
        source: The table behind it, such as verb_counts.tsv, for its caveat and any glosses.
    """
    with_verbs = [table for table in tables.values() if "verb" in table]
    glossed = [source] if source is not None and "verb" in source and with_verbs else []
    caveat = pd.DataFrame({"text": ["" if source is None else caveat_of(source)]})
    lettering = Lettering([*tables.values(), *glossed, caveat])
    labels = lettering.verb_labels(glossed[0]) if glossed else {}
    use_style(lettering.fonts)
    figure = entry.file.draw(**{name: lettering.drawable(t, labels) for name, t in tables.items()})
    if not all(lettering.can_draw(verb) for verb in labels):
        remark(
            figure,
            "verbs that no installed font can show are numbered as in verb_counts.tsv",
        )
    remark(figure, lettering.drawable(caveat, {}).text[0])
    remark(figure, note)
    # Laying it out takes as long as drawing it, so that is done once for all the formats.
    figure.get_layout_engine().execute(figure)
    figure.set_layout_engine(None)
    for path in paths:
        figure.savefig(path, metadata={"CreationDate": None})  # no date: the same bytes each time
