"""The report's chapters: each dataset, their comparison, and each language."""

from typing import NamedTuple

from verblearn.contents.comparison import COMPARISON
from verblearn.contents.entries import Entry
from verblearn.contents.languages import EXPERIMENTS
from verblearn.contents.sections import all_entries
from verblearn.report.blocks import Block, read_blocks
from verblearn.report.dataset_findings import DatasetFindings
from verblearn.report.language_findings import language_paragraphs
from verblearn.results import Results

MOST_DATASETS_UNFOLDED = 2


class Chapter(NamedTuple):
    id: str
    title: str
    paragraphs: list[str]
    blocks: list[Block]
    folded: bool = False  # whether its blocks are shown only on a click

    def block(self, kind: str, name: str) -> Block | None:
        """Such as ('figure', 'classes'), if the run made it."""
        return next((b for b in self.blocks if b.id == f"{self.id}-{kind}-{name}"), None)


def read_chapters(
    results: Results, datasets: list[DatasetFindings], languages: dict[str, str]
) -> dict[str, Chapter]:
    """By id, in the order of the page: the user's own data first, and the made-up sample last.

    `languages` has each language's description, by its name.
    """
    own = [dataset for dataset in datasets if dataset.is_own]
    many = len(own) > MOST_DATASETS_UNFOLDED
    yours = [_dataset(d, f"Your data: {d.name}", folded=many and d is not own[0]) for d in own]
    papers = [_dataset(d, "The paper's own counts") for d in datasets if d.name == "paper"]
    made_up = [_dataset(d, f"Made-up sample: {d.name}", True) for d in datasets if d.is_made_up]
    comparison = _of_whole_run(results, "comparison", "The datasets compared", COMPARISON)
    grammars = [_language(results, name, text) for name, text in languages.items()]
    grammars += _of_whole_run(results, "experiments", "The talk's other experiments", EXPERIMENTS)
    if many:
        chapters = [*comparison, *yours, *papers, *grammars, *made_up]
    elif own:
        chapters = [*yours, *comparison, *papers, *grammars, *made_up]
    else:
        chapters = [*papers, *grammars, *made_up, *(c._replace(folded=True) for c in comparison)]
    return {chapter.id: chapter for chapter in chapters}


def _of_whole_run(results: Results, id: str, title: str, entries: list[Entry]) -> list[Chapter]:
    """One chapter, or none if the run made none of these entries."""
    blocks = read_blocks(results, "results", id, entries)
    return [Chapter(id, title, [], blocks)] if blocks else []


def _language(results: Results, name: str, description: str) -> Chapter:
    blocks = read_blocks(results, f"results/grammar/{name}", f"language-{name}", all_entries())
    paragraphs = language_paragraphs(results, name, description)
    return Chapter(f"language-{name}", f"Language: {name}", paragraphs, blocks)


def _dataset(dataset: DatasetFindings, title: str, folded: bool = False) -> Chapter:
    chapter = f"dataset-{dataset.name}"
    blocks = read_blocks(
        dataset.results, dataset.folder, chapter, all_entries(), dataset.shown_models()
    )
    return Chapter(chapter, title, dataset.paragraphs(), blocks, folded)
