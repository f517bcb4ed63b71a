"""Each learner's probability of the double object, verb by verb."""

from collections.abc import Sequence
from itertools import product

import numpy as np
import pandas as pd

from verblearn.grammar.dative import (
    FRAMES,
    MOST_PHRASES,
    DativeDesign,
    DativeReader,
    dative_sentences,
)
from verblearn.grammar.learners.table import LearnerSettings, Trained
from verblearn.grammar.rivals import Rivals, found_grammars, train_rivals
from verblearn.grammar.sentences import Sentence, prepare

RESTRICTED = 0.05  # a tenth of the share that each frame has with a verb that alternates evenly


def p_double_object(learner: Trained, verb: str, noun_phrases: Sequence[str]) -> float:
    """The double object's share of what the learner gives to the verb's two frames.

    Both get the same noun phrases, chosen so that any two places have every pair of them once.
    """
    phrases = noun_phrases[:MOST_PHRASES]
    chances = dict.fromkeys(FRAMES, 0.0)
    for first, second in product(range(len(phrases)), repeat=2):
        three = phrases[first], phrases[second], phrases[(first + second) % len(phrases)]
        for frame, template in FRAMES.items():
            chances[frame] += learner.probability(template.format(*three, verb=verb))
    both = sum(chances.values())
    return chances["double_object"] / both if both else np.nan


def verb_rows(rivals: Rivals, corpus: Sequence[Sentence], noun_phrases: list[str]) -> pd.DataFrame:
    """A row for each learner, seed and verb that is heard in a dative."""
    heard = DativeReader(noun_phrases).counts(corpus)
    return pd.DataFrame(
        {
            "learner": name,
            "verb": verb,
            "size": len(corpus),
            "double_object_heard": heard[verb]["double_object"],
            "to_dative_heard": heard[verb]["to_dative"],
            "p_double_object": p_double_object(learner, verb, noun_phrases),
        }
        for name, seeds in rivals.items()
        for verb in heard
        for learner in seeds
    )


def sweep_rows(runs: pd.DataFrame, design: DativeDesign, settings: LearnerSettings) -> pd.DataFrame:
    """`verb_rows` for each corpus of the sweep, whose searches are `runs`."""
    tables = []
    for (size, seed), searches in runs.groupby(["size", "seed"]):
        corpus = prepare(dative_sentences(design, int(size), int(seed)))
        rivals = train_rivals(corpus, found_grammars(searches, corpus), [int(seed)], settings)
        rows = verb_rows(rivals, corpus, design["noun_phrases"])
        tables.append(rows.assign(size=size, seed=seed))
    return pd.concat(tables)


def by_size(main: pd.DataFrame, sweep: pd.DataFrame | None) -> pd.DataFrame:
    """The mean over seeds, and the range of the middle 80%, on the main corpus and at each size."""
    rows = main.assign(corpus="main")
    if sweep is not None:
        rows = pd.concat([rows, sweep.assign(corpus="sweep")])
    groups = rows.groupby(["corpus", "size", "learner", "verb"], sort=False).p_double_object
    summary = groups.agg(seeds="count", p_double_object="mean")
    return summary.assign(low=groups.quantile(0.1), high=groups.quantile(0.9)).reset_index()


def learners_table(main: pd.DataFrame, sizes: pd.DataFrame) -> pd.DataFrame:
    """A row for each learner and verb. `sizes` is `by_size`; each swept size gives a column."""
    table = main.groupby(["learner", "verb"], sort=False).agg(
        p_double_object=("p_double_object", "mean"),
        double_object_heard=("double_object_heard", "first"),
        to_dative_heard=("to_dative_heard", "first"),
    )
    table["restricted_to"] = np.select(
        [table.p_double_object < RESTRICTED, table.p_double_object > 1 - RESTRICTED],
        ["to-dative", "double object"],
        default="",
    )
    for size, rows in sizes[sizes.corpus == "sweep"].groupby("size"):
        table[f"p_at_{size}"] = rows.set_index(["learner", "verb"]).p_double_object
    return table.reset_index()
