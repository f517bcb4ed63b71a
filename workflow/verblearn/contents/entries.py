"""The kinds of entry. Each names the files that it reads and draws, within a folder of results.

An entry is shown wherever the tables that it reads are made.
"""

import ast
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from verblearn.errors import InputError
from verblearn.lazy import path_of

if TYPE_CHECKING:  # the Snakefile should not wait for these
    import pandas as pd

    from verblearn.filter.inputs import Inputs


class FigureFile(Protocol):
    @property
    def draw(self) -> Callable[..., Any]: ...  # one argument named after each table


class AnalysisFile(Protocol):
    def run(self, inputs: "Inputs") -> "dict[str, pd.DataFrame]": ...


class Column(NamedTuple):
    name: str
    heading: str
    format: str = ""  # as for Python's `format`, such as ".2f"
    up_to: str = ""  # a second column, to show a range


def with_interval(name: str, heading: str, format: str) -> list[Column]:
    """A column, and beside it the range from NAME_low to NAME_high."""
    interval = Column(f"{name}_low", "Interval", format, up_to=f"{name}_high")
    return [Column(name, heading, format), interval]


@dataclass
class Entry:
    """A text file, shown as it is."""

    name: str
    title: str
    caption: str
    folded: bool = field(default=False, kw_only=True)  # a detail, which the page shows on a click

    def reads(self) -> list[str]:
        return [self.name]

    def draws(self) -> list[str]:
        return []


@dataclass
class Table(Entry):
    columns: list[Column]
    most_rows: int | None = None

    def reads(self) -> list[str]:
        return [f"{self.name}.tsv"]

    def draws(self) -> list[str]:
        return [f"latex/{self.name}.tex"]


class Figure(Entry):
    """A figure is named after its file, whose docstring has its title and then its caption.

    With a `model`, it shows only that model's rows of the tables, and nothing if there are none.
    """

    def __init__(
        self, file: FigureFile, tables: list[str], model: str = "", folded: bool = False
    ) -> None:
        path = path_of(file)
        docstring = ast.get_docstring(ast.parse(path.read_bytes(), path)) or ""
        title, _, caption = docstring.partition("\n\n")
        if not caption:
            raise InputError(f"{path}: its docstring needs a title, an empty line and a caption.")
        super().__init__(path.stem, title, " ".join(caption.split()), folded=folded)
        self.file, self.tables, self.model = file, tables, model

    def reads(self) -> list[str]:
        return [f"{table}.tsv" for table in self.tables]

    def draws(self) -> list[str]:
        return [f"figures/{self.name}.png", f"figures/{self.name}.pdf"]


@dataclass(frozen=True)
class Analysis:
    file: AnalysisFile
    makes: list[str]  # the names of the tables that `run` returns
    shows: list[Entry]
    switch: str = ""  # a key under `analyses` in the config; without one it always runs
    settings: tuple[str, ...] = ()  # the keys under `filter` that it reads, besides the priors
    needs_tokens: bool = False
    needs_fits: bool = False  # those of the models in the config, besides joint_exact
    only_on_paper: bool = False
