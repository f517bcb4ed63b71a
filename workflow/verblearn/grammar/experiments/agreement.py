"""Can a network learn agreement across relative clauses? After Elman (1993)."""

import random

import numpy as np
import pandas as pd

from verblearn.grammar.learners.table import LearnerSettings, train
from verblearn.grammar.sampling import sample_sentences
from verblearn.grammar.sentences import Sentence, stored_sentences

# Each word's singular and plural.
NOUNS = [("boy", "boys"), ("girl", "girls"), ("cat", "cats"), ("dog", "dogs")]
TRANSITIVES = [("chases", "chase"), ("feeds", "feed"), ("sees", "see")]
INTRANSITIVES = [("walks", "walk"), ("sleeps", "sleep")]
WORDS = {"N": NOUNS, "Vt": TRANSITIVES, "Vi": INTRANSITIVES}
TESTS = {
    # A word with ! has the other number than the subject.
    "subject relative": "N who Vt N! Vi",
    "object relative": "N who N! Vt! Vi",
    "two relatives": "N who Vt N! who Vt! N! Vi",
}
DRAWS = 300  # for each test; repeats are dropped


def grammar() -> str:
    """A quarter of the noun phrases have a relative clause."""
    rules = ["S -> NP_sg VP_sg [1/2] | NP_pl VP_pl [1/2]", "NP -> NP_sg [1/2] | NP_pl [1/2]"]
    for form, n in enumerate(["sg", "pl"]):
        rules += [
            f"NP_{n} -> N_{n} [3/4] | N_{n} 'who' Clause_{n} [1/4]",
            f"Clause_{n} -> VP_{n} [1/2] | NP_sg Vt_sg [1/4] | NP_pl Vt_pl [1/4]",
            f"VP_{n} -> Vi_{n} [1/2] | Vt_{n} NP [1/2]",
        ]
        for name, words in WORDS.items():
            rules += [f"{name}_{n} -> '{word[form]}' [1/{len(words)}]" for word in words]
    return "\n".join(rules)


def minimal_pairs(pattern: str) -> list[tuple[Sentence, Sentence]]:
    """Sentences of the pattern, each beside the same with its last verb in the wrong number."""
    generator = random.Random(0)
    pairs = []
    for draw in range(DRAWS):
        subject = draw % 2  # the place of its form: singular or plural
        start = []
        for slot in pattern.split()[:-1]:
            form = 1 - subject if slot.endswith("!") else subject
            start.append(slot if slot == "who" else generator.choice(WORDS[slot.strip("!")])[form])
        verb = generator.choice(INTRANSITIVES)
        pairs.append(((*start, verb[subject]), (*start, verb[1 - subject])))
    return list(dict.fromkeys(pairs))


def run(size: int, seeds: int, settings: LearnerSettings) -> pd.DataFrame:
    """For each test, how often networks prefer the verb that agrees, in sentences not heard.

    Args:
        size: How many sentences each network hears.
        seeds: How many networks there are. Each has a corpus of its own.
        settings: See `learner_settings`.
    """
    tests = {name: minimal_pairs(pattern) for name, pattern in TESTS.items()}
    rows = []
    for seed in range(seeds):
        corpus = stored_sentences(sample_sentences(grammar(), size, seed))
        network, heard = train("network", corpus, seed, settings), set(corpus)
        for name, pairs in tests.items():
            right = [
                network.probability(good) > network.probability(bad)
                for good, bad in pairs
                if good not in heard
            ]
            share = np.mean(right) if right else np.nan
            rows.append({"construction": name, "pairs": len(right), "share": share})
    table = (
        pd.DataFrame(rows)
        .groupby("construction", sort=False)
        .agg(
            seeds=("share", "count"),
            pairs=("pairs", "sum"),
            share_right=("share", "mean"),
            lowest=("share", "min"),
            highest=("share", "max"),
        )
    )
    examples = [" ".join(pairs[0][0]) for pairs in tests.values()]
    return table.assign(size=size, example=examples).reset_index()
