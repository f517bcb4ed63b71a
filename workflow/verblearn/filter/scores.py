"""Accuracy against the gold classes. Unlabelled verbs take no part."""

import numpy as np
import pandas as pd

from verblearn.filter.result import Fit, certain, likeliest
from verblearn.table2 import CLASSES

SCORES = [*CLASSES, "total", "balanced"]


def gold_matrix(counts: pd.DataFrame) -> np.ndarray:
    """[verb, class]: whether this is the verb's gold class."""
    return counts.gold_class.to_numpy(object)[:, None] == np.array(CLASSES, object)


def confusion_matrix(gold: np.ndarray, probabilities: np.ndarray) -> np.ndarray:
    """[gold class, predicted class]: numbers of verbs."""
    return gold.T @ certain(likeliest(probabilities))


def scores(matrix: np.ndarray) -> dict[str, float]:
    """Balanced accuracy is the mean over the classes that have any verbs."""
    right, verbs = matrix.diagonal(), matrix.sum(axis=1)
    if not verbs.any():
        return dict.fromkeys([*SCORES, "correct", "verbs"], np.nan)
    by_class = right / np.where(verbs > 0, verbs, np.nan)
    values = [*by_class, right.sum() / verbs.sum(), np.nanmean(by_class)]
    return dict(zip(SCORES, values, strict=True)) | {"correct": right.sum(), "verbs": verbs.sum()}


def fit_confusion(fit: Fit) -> np.ndarray:
    gold = gold_matrix(fit.counts)
    if fit.pooled:
        return confusion_matrix(gold, fit.runs.mean(axis=0))
    return confusion_matrix(gold, fit.runs).mean(axis=0)


def fit_summary(fit: Fit) -> dict[str, float]:
    """One row for an analysis that refits the model many times."""
    return {"epsilon": fit.epsilon, "delta": fit.delta} | scores(fit_confusion(fit))
