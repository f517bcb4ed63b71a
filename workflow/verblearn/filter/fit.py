"""Counts → the fit of one model."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any

import numpy as np
import pandas as pd

from verblearn.errors import InputError
from verblearn.filter.result import Fit
from verblearn.filter.setup import MODELS
from verblearn.settings import defaults, resolve
from verblearn.table2 import CLASSES


def fit_filter(
    counts: pd.DataFrame,
    model: str = "joint_exact",
    seeds: int | Sequence[int] | None = None,
    **settings: Any,
) -> Fit:
    """Classify the verbs of a table with the columns verb, total and direct_objects.

    `seeds` is how many, or which. Other keywords are the keys under `filter` in the config, such
    as `priors={"alternating": 2}`. Verbs with no tokens are left out.
    """
    if model not in MODELS:
        raise InputError(f"There is no model '{model}'. Choose one of {', '.join(MODELS)}.")
    config = resolve({"filter": settings}) if settings else defaults()
    seeds = config["seeds"] if seeds is None else seeds
    seeds = range(seeds) if isinstance(seeds, int) else seeds
    if not len(seeds):
        raise InputError("At least one seed is needed.")
    return fit_model(heard_verbs(counts), model, config["filter"], seeds)


def fit_model(
    counts: pd.DataFrame, model: str, settings: dict[str, Any], seeds: Sequence[int] = (0,)
) -> Fit:
    return import_module(f"verblearn.filter.models.{model}").fit(counts, settings, seeds)


def heard_verbs(counts: pd.DataFrame) -> pd.DataFrame:
    """Check the counts, and leave out the verbs that have no tokens."""
    for column in ("verb", "total", "direct_objects"):
        if column not in counts:
            raise InputError(f"The counts have no column '{column}'.")
    total, objects = (
        np.asarray(pd.to_numeric(counts[c].to_numpy(), errors="coerce"), float)
        for c in ("total", "direct_objects")
    )
    valid = (objects >= 0) & (objects <= total) & (total % 1 == 0) & (objects % 1 == 0)
    verbs = counts["verb"].to_numpy()
    for verb in verbs[~valid]:
        raise InputError(f"'{verb}' needs whole counts with 0 ≤ direct_objects ≤ total.")
    for verb in verbs[counts["verb"].duplicated()]:
        raise InputError(f"The verb '{verb}' has more than one row.")
    gold = (
        counts["gold_class"].to_numpy(object, na_value="")
        if "gold_class" in counts
        else np.full(len(counts), "")
    )
    for label in set(gold) - {"", *CLASSES}:
        raise InputError(f"The gold class '{label}' is not one of {', '.join(CLASSES)}.")
    heard = total > 0
    if not heard.any():
        raise InputError("None of the verbs has any tokens, so there is nothing to classify.")
    columns = {
        "verb": verbs,
        "gold_class": gold,
        "total": total.astype(int),
        "direct_objects": objects.astype(int),
    }
    return pd.DataFrame({name: column[heard] for name, column in columns.items()})
