"""The paper's sampler (section 3.2), with each Metropolis–Hastings run continuing the chain."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from verblearn.filter.chains import pool_chains, run_chains
from verblearn.filter.result import Fit


def fit(counts: pd.DataFrame, settings: dict[str, Any], seeds: Sequence[int]) -> Fit:
    return pool_chains(counts, *run_chains(counts, "joint_gibbs", settings, seeds))
