"""The posterior over classes when ε and δ are given."""

import numpy as np
import pandas as pd

from verblearn.filter.likelihood import class_log_likelihoods, verb_rows
from verblearn.filter.priors import Priors


def as_rows(counts: pd.DataFrame) -> np.ndarray:
    return verb_rows(*(np.array(counts[name], float) for name in ("direct_objects", "total")))


def given_filter(
    verbs: np.ndarray, priors: Priors, epsilon: float, delta: float
) -> tuple[np.ndarray, float]:
    """Equation 4 for each verb, and the log likelihood of all the counts."""
    joint = class_log_likelihoods(verbs, float(epsilon), float(delta)) + priors.log_classes
    either = np.logaddexp.reduce(joint, axis=1, keepdims=True)
    return np.exp(joint - either), float(either.sum())
