"""A fair three-sided coin for each verb (section 5.4), tossed anew for each seed."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from verblearn.filter.result import Fit, certain


def fit(counts: pd.DataFrame, settings: dict[str, Any], seeds: Sequence[int]) -> Fit:
    tosses = [np.random.default_rng(seed).integers(3, size=len(counts)) for seed in seeds]
    return Fit(counts, certain(np.array(tosses)), pooled=False)
