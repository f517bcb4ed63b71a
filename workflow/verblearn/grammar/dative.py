"""The dative language: 'John gave Sam a painting' and 'John gave a painting to Sam'."""

import random
from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np
import pandas as pd

from verblearn.errors import InputError
from verblearn.grammar.scored import ScoredGrammar
from verblearn.grammar.sentences import Sentence, respell, split_words
from verblearn.text import fold
from verblearn.user_tables import read_verb_table

FRAMES = {"double_object": "{0} {verb} {1} {2}", "to_dative": "{0} {verb} {1} to {2}"}
SHARES = {"alternating": (0.5, 0.5), "prepositional": (0, 1), "double_object": (1, 0)}


def frame_weights(settings: dict[str, Any]) -> dict[tuple[str, str], float]:
    """How frequent each verb is in each frame: from a table of counts, or else from the classes."""
    if not settings["table"]:
        return {
            (entry["verb"], frame): entry["frequency"] * share
            for entry in settings["verbs"]
            for frame, share in zip(FRAMES, SHARES[entry["class"]], strict=True)
        }
    counts = read_verb_table(settings["table"], list(FRAMES)).set_index("verb")
    if not counts.to_numpy().any():
        raise InputError(f"{settings['table']}: every dative count is 0.")
    frequent = counts.sum(axis=1).sort_values(ascending=False, kind="stable")
    return counts.loc[frequent.index[: settings["table_verbs"]]].stack().to_dict()


def dative_sentences(settings: dict[str, Any], size: int, seed: int) -> list[str]:
    weights, generator = frame_weights(settings), random.Random(seed)
    drawn = size - len(settings["extra_sentences"])
    if settings["sampling"] == "sampled":
        frames = generator.choices(list(weights), list(weights.values()), k=drawn)
    else:
        due = drawn * np.array(list(weights.values())) / sum(weights.values())
        counts = due.astype(int)
        counts[np.argsort(counts - due, kind="stable")[: drawn - counts.sum()]] += 1
        frames = [pair for pair, count in zip(weights, counts, strict=True) for _ in range(count)]
    sentences = [
        FRAMES[frame].format(*generator.choices(settings["noun_phrases"], k=3), verb=verb)
        for verb, frame in frames
    ] + settings["extra_sentences"]
    generator.shuffle(sentences)
    return sentences


def constructions(
    grammar: ScoredGrammar, corpus: Sequence[Sentence], noun_phrases: list[str]
) -> pd.DataFrame:
    """For each verb and frame, how often it was heard and whether the grammar allows it."""
    known = [p for p in noun_phrases if set(respell(p, grammar.words)) <= set(grammar.words)]
    other_words = {"to", *(fold(word) for phrase in noun_phrases for word in split_words(phrase))}
    rows = []
    for verb in (word for word in grammar.words if fold(word) not in other_words):
        heard = ["to" in map(fold, sentence) for sentence in corpus if verb in sentence]
        row: dict[str, Any] = {"verb": verb}
        for frame, template in FRAMES.items():
            tests = (template.format(*three, verb=verb) for three in product(known[:4], repeat=3))
            verdicts = set(map(grammar.accepts, tests))
            row[f"{frame}_heard"] = heard.count(frame == "to_dative")
            row[f"{frame}_allowed"] = (
                "some" if len(verdicts) > 1 else "yes" if any(verdicts) else "no"
            )
        rows.append(row)
    return pd.DataFrame(rows)
