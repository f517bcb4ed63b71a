"""joint_exact as the learner hears more of the tokens, in a new random order for each seed."""

from typing import Any

import numpy as np
import pandas as pd

from verblearn.filter.fit import fit_model
from verblearn.filter.scores import fit_summary

SIZES = 9
FEWEST_TOKENS = 50


def run(
    counts: pd.DataFrame, settings: dict[str, Any], seeds: list[int]
) -> dict[str, pd.DataFrame]:
    everything = np.array([counts.direct_objects, counts.total - counts.direct_objects])
    shares = np.geomspace(min(FEWEST_TOKENS / everything.sum(), 0.2), 1, SIZES)
    rows = []
    for seed in seeds:
        generator, heard = np.random.default_rng(seed), np.zeros_like(everything)
        for before, share in zip([0, *shares], shares, strict=False):
            heard += generator.binomial(everything - heard, (share - before) / (1 - before))
            so_far = counts.assign(direct_objects=heard[0], total=heard.sum(axis=0))
            so_far = so_far[so_far.total > 0]  # a verb not yet heard is not scored
            if len(so_far):
                labels = {
                    "seed": seed,
                    "share": share,
                    "tokens": heard.sum(),
                    "verbs_heard": len(so_far),
                }
                rows.append(labels | fit_summary(fit_model(so_far, "joint_exact", settings)))
    runs = pd.DataFrame(rows)
    long = runs.melt(["share"], ["total", "balanced", "epsilon", "delta"], "measure").dropna()
    curves = (
        long.groupby(["measure", "share"])
        .value.agg(
            mean="mean",
            low=lambda v: v.quantile(0.05),
            high=lambda v: v.quantile(0.95),
            seeds="size",
        )
        .reset_index()
    )
    curves.insert(2, "tokens", curves.share * everything.sum())
    return {"learning_runs": runs, "learning_curves": curves}
