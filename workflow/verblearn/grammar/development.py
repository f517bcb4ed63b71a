"""What learners accept as the dative corpus grows."""

from typing import Any

import pandas as pd

from verblearn.grammar.dative import dative_sentences
from verblearn.grammar.learn import learn_grammar
from verblearn.grammar.sentences import respell


def learners(
    dative: dict[str, Any], probes: list[str], size: int, seeds: list[int], search: str, rounds: int
) -> pd.DataFrame:
    """Each seed draws its own corpus and searches it afresh."""
    rows = []
    for seed in seeds:
        learned = learn_grammar(dative_sentences(dative, size, seed), seed, search, rounds)
        for probe in probes:
            heard = set(respell(probe, learned.words)) <= set(learned.words)
            rows.append(
                (probe, search, size, seed, heard, learned.accepts(probe), learned.total_bits)
            )
    columns = ["sentence", "search", "size", "seed", "knows_words", "accepted", "total_bits"]
    return pd.DataFrame(rows, columns=columns)
