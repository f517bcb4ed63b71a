"""An Elman network, which learns to predict each next word of a sentence."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import numpy as np

from verblearn.errors import InputError
from verblearn.grammar.learners.elman import learn_from, surprise, weight_count
from verblearn.grammar.learners.table import LearnerSettings
from verblearn.grammar.sentences import Sentence, prepare, respell, split_off_fifth, vocabulary
from verblearn.settings import defaults

# These were chosen by the likelihood of new sentences in the languages of tests/unit/languages.
BATCH = 8  # sentences for each change of the weights
RATE = 0.01
PATIENCE = 5  # passes without a better held-out likelihood, after which training stops
NEWEST_SHARE = 0.3  # of the latest pass, in the running mean of the weights
MOST_PASSES = 300
FIRST_WEIGHTS = 0.1  # their standard deviation
NO_GRADIENT = np.zeros(0)


@dataclass(frozen=True)
class Network:
    words: tuple[str, ...]
    units: int
    weights: np.ndarray
    passes: int  # over the corpus, as the held-out sentences chose

    def probability(self, sentence: str | Sequence[str]) -> float:
        """The probability of these words and then the end. It is 0 if a word is unknown."""
        words = respell(sentence, self.words)
        if not all(word in self._numbers for word in words):
            return 0.0
        text, spans = as_numbers([words], self._numbers)
        return math.exp(-surprise(self.weights, self.units, text, spans, NO_GRADIENT))

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return number_words(self.words)


def train_network(
    sentences: Iterable[str], seed: int = 0, hidden_units: int | None = None
) -> Network:
    """An Elman network that has learned from the sentences.

    Args:
        sentences: The corpus, as docs/language.md describes it.
        seed: The same seed gives the same network.
        hidden_units: By default, as in `grammar.network.hidden_units`.
    """
    if hidden_units is None:
        hidden_units = defaults()["grammar"]["network"]["hidden_units"]
    if hidden_units < 1:
        raise InputError("A network needs at least one hidden unit.")
    return train(prepare(sentences), seed, {"network": {"hidden_units": hidden_units}})


def train(corpus: Sequence[Sentence], seed: int, settings: LearnerSettings) -> Network:
    """A trial on four fifths of the corpus finds how many passes best predict the other fifth.

    The network then starts again and makes that many over it all, so that it hears every
    sentence that the other learners hear.
    """
    words, units = vocabulary(corpus), settings["network"]["hidden_units"]
    numbers = number_words(words)
    heard, held_out = split_off_fifth(corpus, seed)
    text, spans = as_numbers(held_out, numbers)
    passes, lowest = 1, math.inf
    trial = islice(_weights_after_each_pass(heard, numbers, units, seed), MOST_PASSES)
    for count, weights in enumerate(trial, start=1):
        held_out_surprise = surprise(weights, units, text, spans, NO_GRADIENT)
        if held_out_surprise < lowest:
            passes, lowest = count, held_out_surprise
        elif count - passes >= PATIENCE:
            break
    training = _weights_after_each_pass(corpus, numbers, units, seed)
    for _ in range(passes):
        weights = next(training)
    return Network(words, units, weights, passes)


def number_words(words: Sequence[str]) -> dict[str, int]:
    """From 1, since 0 marks the ends of a sentence."""
    return {word: number for number, word in enumerate(words, start=1)}


def as_numbers(
    sentences: Sequence[Sentence], numbers: Mapping[str, int]
) -> tuple[np.ndarray, np.ndarray]:
    """The `text` and `spans` that elman.py takes."""
    text, spans = [0], []
    for sentence in sentences:
        start = len(text) - 1
        text += [*(numbers[word] for word in sentence), 0]
        spans.append((start, len(text) - 1))
    return np.array(text, np.int64), np.array(spans, np.int64).reshape(-1, 2)


def _weights_after_each_pass(
    sentences: Sequence[Sentence], numbers: Mapping[str, int], units: int, seed: int
) -> Iterator[np.ndarray]:
    """Their running mean, since they jitter from one batch to the next."""
    generator = np.random.default_rng(seed)
    weights = generator.normal(0, FIRST_WEIGHTS, weight_count(len(numbers) + 1, units))
    moments, updates = np.zeros((2, len(weights))), 0
    text, spans = as_numbers(sentences, numbers)
    mean_weights = None
    while True:
        shuffled = spans[generator.permutation(len(spans))]
        updates = learn_from(weights, units, text, shuffled, BATCH, RATE, moments, updates)
        before = weights if mean_weights is None else mean_weights
        mean_weights = before + NEWEST_SHARE * (weights - before)
        yield mean_weights
