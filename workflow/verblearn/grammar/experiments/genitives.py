"""When does a word's absence from a context count as evidence? After Christiansen & Chater (1994).

In this language 'girl' is never a possessor, and 'boy' is never joined with 'and'.
"""

from collections.abc import Sequence
from itertools import product

import pandas as pd

from verblearn.grammar.learners.table import LearnerSettings, Trained, learners_for, train
from verblearn.grammar.sampling import sample_sentences
from verblearn.grammar.sentences import MOST_SENTENCES, stored_sentences

GRAMMAR = """
S -> NP VP [1]
NP -> Noun [1/2] | Owner "'s" Noun [1/4] | Joined 'and' Joined [1/4]
VP -> 'ran' [1/3] | 'slept' [1/3] | 'saw' Noun [1/3]
Noun -> 'boy' [1/4] | 'girl' [1/4] | 'cat' [1/4] | 'dog' [1/4]
Owner -> 'boy' [1/3] | 'cat' [1/3] | 'dog' [1/3]
Joined -> 'girl' [1/3] | 'cat' [1/3] | 'dog' [1/3]
"""
FREE_NOUNS = ["cat", "dog"]
GAPS = {  # the word, and the subjects that it is kept out of
    "girl": ["{word} 's {other}"],
    "boy": ["{word} and {other}", "{other} and {word}"],
}
FILLED = 0.1  # of the probability that the free nouns have in the same place


def relative_probability(learner: Trained, word: str) -> float:
    """The probability of the word in its gap, over the mean for the free nouns there."""

    def in_gap(noun: str) -> float:
        return sum(
            learner.probability(f"{subject.format(word=noun, other=other)} {verb}")
            for subject, other, verb in product(GAPS[word], FREE_NOUNS, ["ran", "slept"])
        )

    usual = sum(map(in_gap, FREE_NOUNS)) / len(FREE_NOUNS)
    return in_gap(word) / usual if usual else float("nan")


def run(sizes: Sequence[int], seeds: int, settings: LearnerSettings) -> pd.DataFrame:
    """For each learner, word and size of corpus, the share of seeds that fill the word's gap.

    Args:
        sizes: Numbers of sentences. The description-length learner skips those past its limit.
        seeds: How many corpora are drawn at each size.
        settings: See `learner_settings`.
    """
    rows = []
    for size, seed in product(sizes, range(seeds)):
        corpus = stored_sentences(sample_sentences(GRAMMAR, size, seed))
        for name in learners_for(settings):
            if name == "description_length" and size > MOST_SENTENCES:
                continue
            learner = train(name, corpus, seed, settings)
            for word in GAPS:
                ratio = relative_probability(learner, word)
                rows.append({"learner": name, "word": word, "size": size, "ratio": ratio})
    runs = pd.DataFrame(rows).dropna()  # a learner that allows no noun there has no such gap
    summary = (
        runs.assign(fills=runs.ratio >= FILLED)
        .groupby(["learner", "word", "size"])
        .agg(
            seeds=("fills", "size"),
            share_filling=("fills", "mean"),
            relative_probability=("ratio", "mean"),
            lowest=("ratio", "min"),
            highest=("ratio", "max"),
        )
    )
    return summary.assign(filled_from=FILLED).reset_index()
