"""The standard learners of subcategorisation frames, beside the input filter."""

from typing import Any

import pandas as pd

from verblearn.filter.fit import fit_model
from verblearn.filter.setup import BASELINES
from verblearn.filter.study import accuracy


def run(counts: pd.DataFrame, settings: dict[str, Any]) -> dict[str, pd.DataFrame]:
    models = ("joint_exact", *BASELINES, "no_filter")
    return {"baselines": accuracy({model: fit_model(counts, model, settings) for model in models})}
