"""The paper's joint model (section 3.1), with its posterior found by integration."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from verblearn.filter.fixed import as_rows
from verblearn.filter.integration import integrate
from verblearn.filter.priors import read_priors
from verblearn.filter.result import Fit

DRAWS = 200_000  # for intervals and histograms; means and classes come from the integral itself


def fit(counts: pd.DataFrame, settings: dict[str, Any], seeds: Sequence[int]) -> Fit:
    posterior = integrate(as_rows(counts), read_priors(settings))

    def draws() -> pd.DataFrame:
        epsilon, delta = posterior.draw(DRAWS, np.random.default_rng(0))
        return pd.DataFrame({"epsilon": epsilon, "delta": delta})

    return Fit(counts, posterior.classes[None], *posterior.means(), draws)
