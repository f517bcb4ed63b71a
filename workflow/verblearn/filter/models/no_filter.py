"""A learner who trusts every parse: ε = 0 (section 5.3). δ then has no meaning."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from verblearn.filter.fixed import as_rows, given_filter
from verblearn.filter.priors import read_priors
from verblearn.filter.result import Fit


def fit(counts: pd.DataFrame, settings: dict[str, Any], seeds: Sequence[int]) -> Fit:
    classes, _ = given_filter(as_rows(counts), read_priors(settings), 0, 0)
    return Fit(counts, classes[None], epsilon=0.0)
