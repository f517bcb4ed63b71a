"""The hierarchical beta-binomial learner, after Perfors, Tenenbaum & Wonnacott (2010).

Each verb has its own rate of double objects, θ ~ Beta(αβ, α(1 − β)). From all the verbs it learns
how common double objects are (β, uniform beforehand) and how alike verbs are (α, exponential with
mean 1). Unlike the other learners, it is told the two frames and the noun phrases.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import betaln

from verblearn.grammar.dative import DativeReader
from verblearn.grammar.learners.table import LearnerSettings
from verblearn.grammar.sentences import Sentence

# The posterior is summed over a grid: even steps in log α, and the middles of even steps in β.
ALPHA = np.geomspace(1e-4, 100, 80)[:, None]
BETA = np.linspace(0.005, 0.995, 100)[None, :]


class VerbRates(NamedTuple):
    reader: DativeReader
    verb_shares: dict[str, float]  # of the datives heard
    p_double_object: dict[str, float]

    def probability(self, sentence: str | Sequence[str]) -> float:
        """The verb's share × that of its frame × an equal share for each of three noun phrases."""
        use = self.reader.use(sentence)
        if use is None or use.verb not in self.verb_shares:
            return 0.0
        rate = self.p_double_object[use.verb]
        frame_share = rate if use.frame == "double_object" else 1 - rate
        return self.verb_shares[use.verb] * frame_share / len(self.reader.noun_phrases) ** 3


def train(corpus: Sequence[Sentence], seed: int, settings: LearnerSettings) -> VerbRates:
    reader = DativeReader(settings["noun_phrases"])
    heard = reader.counts(corpus)
    double_objects = np.array([frames["double_object"] for frames in heard.values()])
    totals = np.array([frames.total() for frames in heard.values()])
    shares = dict(zip(heard, totals / totals.sum(), strict=True))
    rates = dict(zip(heard, posterior_rates(double_objects, totals), strict=True))
    return VerbRates(reader, shares, rates)


def posterior_rates(double_objects: np.ndarray, totals: np.ndarray) -> np.ndarray:
    """Each verb's posterior mean of θ, given its double objects among its datives."""
    k, n = double_objects[:, None, None], totals[:, None, None]
    a, b = ALPHA * BETA, ALPHA * (1 - BETA)
    log_likelihood = (betaln(a + k, b + n - k) - betaln(a, b)).sum(axis=0)
    log_posterior = log_likelihood - ALPHA + np.log(ALPHA)  # steps of the grid grow with α
    weights = np.exp(log_posterior - log_posterior.max())
    return ((a + k) / (ALPHA + n) * weights).sum(axis=(1, 2)) / weights.sum()
