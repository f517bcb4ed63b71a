"""An entry of verblearn/contents → what the page shows under its title."""

import base64
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from verblearn.contents.entries import Entry, Figure, Table
from verblearn.report.verb_table import Verb, read_verbs
from verblearn.results import Results
from verblearn.typesetting.display import Display, display

FORMATS = {".pdf": "PDF", ".png": "PNG", ".tex": "LaTeX"}


class Block(NamedTuple):
    id: str
    entry: Entry
    links: dict[str, str]  # by label, paths from the page to the entry's files
    image: str = ""  # a PNG, in base 64
    shown: Display | None = None
    verbs: list[Verb] | None = None
    text: str = ""

    def words(self) -> list[str]:
        """Its text, in which terms are looked for."""
        words = [self.entry.title, self.entry.caption]
        if self.verbs:
            return [*words, "gold class", *self.verbs[0].learned]
        if self.shown:
            return [*words, *self.shown.headings, *(c for row in self.shown.rows for c in row)]
        return words


def read_blocks(
    results: Results, folder: str, chapter: str, entries: list[Entry], models: Sequence[str] = ()
) -> list[Block]:
    """A block for each of the entries that the run made in a folder.

    Args:
        results: All that the run made.
        folder: Such as 'results/paper'.
        chapter: The chapter's id, with which the blocks' ids begin.
        entries: Those to look for, in order.
        models: Those whose classes the table of verbs shows.
    """
    return [
        _block(results, folder, chapter, entry, list(models))
        for entry in entries
        if results.has(folder, *(entry.draws() if isinstance(entry, Figure) else entry.reads()))
    ]


def _block(results: Results, folder: str, chapter: str, entry: Entry, models: list[str]) -> Block:
    links = {
        FORMATS.get(Path(name).suffix, name): str(Path(folder, name).relative_to("results"))
        for name in [*entry.draws(), *entry.reads()]
        if results.has(folder, name)
    }
    block = Block(f"{chapter}-{type(entry).__name__.lower()}-{entry.name}", entry, links)
    if isinstance(entry, Figure):
        picture = results.path(folder, entry.draws()[0]).read_bytes()
        return block._replace(image=base64.b64encode(picture).decode())
    if not isinstance(entry, Table):
        return block._replace(text=results.path(folder, entry.name).read_text("utf-8"))
    if entry.name == "verb_counts" and models:
        return block._replace(verbs=read_verbs(results, folder, models))
    table = results.table(folder, entry.name)
    return block._replace(shown=display(table, entry.columns, entry.most_rows))
