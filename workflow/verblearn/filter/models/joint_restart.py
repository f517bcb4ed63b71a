"""The authors' procedure, which restarts each Metropolis–Hastings run. For replication only."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from verblearn.filter.chains import pool_chains, run_chains
from verblearn.filter.result import Fit


def fit(counts: pd.DataFrame, settings: dict[str, Any], seeds: Sequence[int]) -> Fit:
    return pool_chains(counts, *run_chains(counts, "joint_restart", settings, seeds))
