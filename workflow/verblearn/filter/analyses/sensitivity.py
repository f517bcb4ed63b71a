"""How the results depend on ε and δ, and on the prior over classes."""

from typing import Any

import numpy as np
import pandas as pd

from verblearn.filter.fit import fit_model
from verblearn.filter.fixed import as_rows, given_filter
from verblearn.filter.priors import read_priors
from verblearn.filter.result import likeliest
from verblearn.filter.scores import confusion_matrix, fit_summary, gold_matrix, scores
from verblearn.table2 import CLASSES

PLANE = np.linspace(0.01, 0.99, 50)
PRIORS = (0.05, 0.1, 0.2, 1 / 3, 0.5, 0.7, 0.9)


def run(counts: pd.DataFrame, settings: dict[str, Any]) -> dict[str, pd.DataFrame]:
    return {"plane": _plane(counts, settings), "class_priors": _class_priors(counts, settings)}


def _plane(counts: pd.DataFrame, settings: dict[str, Any]) -> pd.DataFrame:
    verbs, priors, gold = as_rows(counts), read_priors(settings), gold_matrix(counts)
    return pd.DataFrame(
        {"epsilon": epsilon, "delta": delta}
        | scores(confusion_matrix(gold, given_filter(verbs, priors, epsilon, delta)[0]))
        for epsilon in PLANE
        for delta in PLANE
    )


def _class_priors(counts: pd.DataFrame, settings: dict[str, Any]) -> pd.DataFrame:
    """One class's prior varies, and the other two share the rest equally."""
    usual = likeliest(fit_model(counts, "joint_exact", settings).runs)
    rows = []
    for varied in CLASSES:
        for prior in PRIORS:
            weights = dict.fromkeys(CLASSES, (1 - prior) / 2) | {varied: prior}
            fit = fit_model(counts, "joint_exact", {"priors": settings["priors"] | weights})
            changed = (likeliest(fit.runs) != usual).sum()
            rows.append(
                {"varied": varied, "prior": prior, "verbs_changed": changed} | fit_summary(fit)
            )
    return pd.DataFrame(rows)
