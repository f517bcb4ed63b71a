"""What learners accept as the dative corpus grows."""

from typing import Any

import numpy as np
import pandas as pd

from verblearn.grammar.dative import dative_sentences
from verblearn.grammar.learn import learn_grammar
from verblearn.grammar.sentences import respell

Z = 1.959964  # for 95% intervals


def learners(
    dative: dict[str, Any], sizes: list[int], seeds: list[int], search: str, rounds: int
) -> pd.DataFrame:
    """Each seed draws its own corpus and searches it afresh."""
    rows = []
    for size in sizes:
        for seed in seeds:
            learned = learn_grammar(dative_sentences(dative, size, seed), seed, search, rounds)
            for probe in dative["margins"]:
                heard = set(respell(probe, learned.words)) <= set(learned.words)
                rows.append((probe, size, seed, heard, learned.accepts(probe), learned.total_bits))
    columns = ["sentence", "size", "seed", "knows_words", "accepted", "total_bits"]
    return pd.DataFrame(rows, columns=columns)


def shares(runs: pd.DataFrame) -> pd.DataFrame:
    """The share that accepts each probe, among learners who know its words (Wilson intervals)."""
    groups = runs[runs.knows_words].groupby(["sentence", "size"])
    table = groups.accepted.agg(learners="size", share="mean").reset_index()
    n, share = table.learners, table.share
    centre = (share + Z**2 / (2 * n)) / (1 + Z**2 / n)
    half = Z * np.sqrt(share * (1 - share) / n + Z**2 / (4 * n**2)) / (1 + Z**2 / n)
    return table.assign(low=(centre - half).clip(0).round(6), high=(centre + half).clip(0, 1))
