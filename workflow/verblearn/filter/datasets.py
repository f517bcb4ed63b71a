"""What each dataset can support, and the datasets side by side."""

import logging
from typing import Any

import numpy as np
import pandas as pd

from verblearn.errors import InputError
from verblearn.filter.analyses.gaps import annotated
from verblearn.filter.models.oracle import estimate_filter
from verblearn.filter.result import PROBABILITIES, NotApplicableError
from verblearn.filter.scores import confusion_matrix, gold_matrix, scores
from verblearn.table2 import CLASSES

log = logging.getLogger(__name__)


def describe_dataset(
    name: str, counts: pd.DataFrame, tokens: pd.DataFrame | None
) -> dict[str, Any]:
    heard = counts[counts.total > 0]
    if heard.empty:
        raise InputError(
            f"The dataset '{name}' has no tokens of any listed verb. "
            "Edit the config key 'verbs', or set 'frequent_verbs'."
        )
    has_gold = bool(heard.gold_class.ne("").any())
    if not has_gold:
        log.warning("'%s' has no gold classes, so it gets no accuracy table.", name)
    try:
        epsilon, delta = estimate_filter(heard)
    except NotApplicableError:
        epsilon = delta = np.nan
    return {
        "dataset": name,
        "has_gold": has_gold,
        "has_oracle": not np.isnan(epsilon),
        "has_gaps": tokens is not None and bool(annotated(tokens).verb.isin(heard.verb).any()),
        "gold_epsilon": epsilon,
        "gold_delta": delta,
        "verbs_without_tokens": ", ".join(counts.verb[counts.total == 0]),
    }


def summarise_dataset(
    counts: pd.DataFrame, parameters: pd.DataFrame, posteriors: pd.DataFrame
) -> dict[str, Any]:
    """One row of the comparison, under joint_exact."""
    verbs = posteriors[posteriors.model == "joint_exact"]
    estimates = parameters.set_index("model").loc["joint_exact"]
    accuracy = scores(confusion_matrix(gold_matrix(verbs), verbs[PROBABILITIES].to_numpy()))
    return {
        "verbs": len(verbs),
        "tokens": counts.total.sum(),
        "object_rate": counts.direct_objects.sum() / counts.total.sum(),
        **{
            name + end: estimates[name + end]
            for name in ("epsilon", "delta")
            for end in ("", "_low", "_high")
        },
        **{f"called_{name}": int((verbs.predicted == name).sum()) for name in CLASSES},
        "total": accuracy["total"],
        "balanced": accuracy["balanced"],
    }
