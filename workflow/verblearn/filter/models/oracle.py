"""A learner who is told ε and δ (section 5.2)."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from verblearn.filter.fixed import as_rows, given_filter
from verblearn.filter.priors import read_priors
from verblearn.filter.result import Fit, NotApplicableError


def fit(counts: pd.DataFrame, settings: dict[str, Any], seeds: Sequence[int]) -> Fit:
    epsilon, delta = settings["oracle"] or estimate_filter(counts)
    classes, _ = given_filter(as_rows(counts), read_priors(settings), epsilon, np.nan_to_num(delta))
    return Fit(counts, classes[None], epsilon, delta)


def estimate_filter(counts: pd.DataFrame) -> tuple[float, float]:
    """Section 5.1: transitives lose objects at the rate ε(1 − δ); intransitives gain at εδ."""
    sums = counts.groupby("gold_class")[["direct_objects", "total"]].sum()
    rate = sums.direct_objects / sums.total
    if not {"transitive", "intransitive"} <= set(rate.index):
        raise NotApplicableError(
            "The oracle needs both gold transitive and gold intransitive verbs."
        )
    if rate.intransitive >= rate.transitive:
        raise NotApplicableError(
            "The oracle needs more objects with transitive than intransitive verbs."
        )
    epsilon = 1 - rate.transitive + rate.intransitive
    return epsilon, rate.intransitive / epsilon if epsilon else np.nan
