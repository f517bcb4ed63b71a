"""The entries in sections. One job draws a section's figures and LaTeX tables."""

from typing import NamedTuple

from verblearn.contents import comparison, corpora, datasets, languages
from verblearn.contents.analyses import ANALYSES
from verblearn.contents.entries import Entry

DATASET, LANGUAGE, WHOLE_RUN = "results/{dataset}", "results/grammar/{language}", "results"


class Section(NamedTuple):
    name: str
    folder: str
    entries: list[Entry]
    source: str = ""  # the table behind them all, whose caveat goes under each

    def reads(self) -> list[str]:
        names = [name for entry in self.entries for name in entry.reads()]
        names += [f"{self.source}.tsv"] if self.source else []
        return [f"{self.folder}/{name}" for name in names]

    def draws(self) -> list[str]:
        return [f"{self.folder}/{name}" for entry in self.entries for name in entry.draws()]


def analysis_steps(switches: dict[str, bool]) -> dict[str, list[str]]:
    """The analyses' names, by the job that runs them, given the keys under `analyses`.

    Those that are switched on share the job `analyses`. The checks of the samplers, and whatever
    is switched off, have a job named after their switch, which runs only when it is asked for.
    """
    steps: dict[str, list[str]] = {}
    for name, analysis in ANALYSES.items():
        shared = switches.get(analysis.switch, True) and analysis.switch != "sampler_checks"
        steps.setdefault("analyses" if shared else analysis.switch, []).append(name)
    return steps


def all_sections(switches: dict[str, bool]) -> list[Section]:
    """In the order of the report, given the keys under `analyses` in the config."""
    analysed = []
    for step, names in analysis_steps(switches).items():
        entries = [entry for name in names for entry in ANALYSES[name].shows]
        analysed.append(Section(step, DATASET, entries, "verb_counts"))
    return [
        Section("fits", DATASET, datasets.FITS, "verb_counts"),
        Section("corpus", DATASET, corpora.CORPUS, "corpus"),
        *analysed,
        Section("word_classes", DATASET, languages.WORD_CLASSES, "corpus"),
        Section("comparison", WHOLE_RUN, comparison.COMPARISON),
        Section("grammar", LANGUAGE, languages.GRAMMAR, "sentences"),
        Section("judgements", LANGUAGE, languages.JUDGEMENTS, "sentences"),
        Section("rivals", LANGUAGE, languages.RIVALS, "sentences"),
        Section("development", LANGUAGE, languages.DEVELOPMENT, "sentences"),
        Section("searches", LANGUAGE, languages.SEARCHES, "sentences"),
        Section("experiments", WHOLE_RUN, languages.EXPERIMENTS),
    ]


def all_entries() -> list[Entry]:
    """In the order of the report."""
    return [entry for section in all_sections({}) for entry in section.entries]
