"""All the learners on one corpus: what they make of its probes, and of sentences not heard."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from verblearn.grammar.effort import SEEDS_ON_PART
from verblearn.grammar.learners import shortest_grammar
from verblearn.grammar.learners.table import LEARNERS, LearnerSettings, Trained, learners_for, train
from verblearn.grammar.searches import shortest_first, stored_grammar
from verblearn.grammar.sentences import Sentence, split_off_fifth

Rivals = dict[str, list[Trained]]  # by the learner's name, one for each seed


def found_grammars(
    runs: pd.DataFrame, corpus: Sequence[Sentence], margins: Sequence[Sentence] = ()
) -> shortest_grammar.WeightedGrammars:
    """The grammars that these searches found, weighed by their lengths."""
    stored = dict.fromkeys(shortest_first(runs).rules)
    return shortest_grammar.weigh([stored_grammar(rules, corpus) for rules in stored], margins)


def train_rivals(
    corpus: Sequence[Sentence], grammars: Trained, seeds: Sequence[int], settings: LearnerSettings
) -> Rivals:
    """Every learner. The description-length one is `grammars`, since its searches are done."""
    rivals = {"description_length": [grammars]}
    for name in learners_for(settings):
        if name not in rivals:
            own_seeds = seeds if LEARNERS[name].uses_seed else seeds[:1]
            rivals[name] = [train(name, corpus, seed, settings) for seed in own_seeds]
    return rivals


def probe_table(rivals: Rivals, probes: Sequence[Sentence]) -> pd.DataFrame:
    """Each learner's probability of each probe: the mean over seeds, in bits too, and the range."""
    rows = []
    for probe in dict.fromkeys(probes):
        for name, seeds in rivals.items():
            chances = np.array([learner.probability(probe) for learner in seeds])
            rows.append(
                {
                    "sentence": " ".join(probe),
                    "learner": name,
                    "probability": chances.mean(),
                    "bits": _bits(chances.mean()),
                    "lowest": chances.min(),
                    "highest": chances.max(),
                }
            )
    return pd.DataFrame(rows)


def held_out_table(rivals: Rivals, held_out: Sequence[Sentence]) -> pd.DataFrame:
    """How well each learner predicts sentences that it did not learn from.

    A sentence that a learner rules out costs it infinitely many bits. So those are counted apart,
    and the bits are compared on the sentences that all the learners allow.
    """
    bits = {
        name: _bits(np.array([list(map(learner.probability, held_out)) for learner in seeds]))
        for name, seeds in rivals.items()
    }  # [seed, sentence]
    compared = np.isfinite(np.vstack(list(bits.values()))).all(axis=0)
    return pd.DataFrame(
        {
            "learner": name,
            "held_out": len(held_out),
            "share_allowed": np.isfinite(own).mean(),
            "compared": compared.sum(),
            "bits_per_sentence": own[:, compared].mean() if compared.any() else np.nan,
        }
        for name, own in bits.items()
    )


def held_out_within(corpus: Sequence[Sentence], settings: LearnerSettings) -> pd.DataFrame:
    """`held_out_table` where no new sentences can be drawn: all learn again from four fifths."""
    heard, held_out = split_off_fifth(corpus, seed=0)
    seeds = range(SEEDS_ON_PART)
    grammars = shortest_grammar.weigh(shortest_grammar.train(heard, s, settings) for s in seeds)
    return held_out_table(train_rivals(heard, grammars, seeds, settings), held_out)


def _bits(probability: np.ndarray) -> np.ndarray:
    with np.errstate(divide="ignore"):
        return 0 - np.log2(probability)  # a bare minus would give -0.0
