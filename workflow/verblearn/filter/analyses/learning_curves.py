"""The learners as they hear more of the tokens, in a new random order for each seed."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd

from verblearn.filter.inputs import Inputs
from verblearn.filter.models import cues
from verblearn.filter.result import Fit
from verblearn.filter.scores import (
    accuracy_with_intervals,
    fit_confusion,
    fit_summary,
    gold_matrix,
)

SIZES = 9
FEWEST_TOKENS = 50
LARGEST_FIRST_SHARE = 0.2  # for a dataset so small that those would be most of it
MEASURES = ["total", "balanced", "epsilon", "delta"]
MOST_SEEDS = {"per_verb": 5, "cues": 3}  # these two take the longest


class Run(NamedTuple):
    share: float
    fit: Fit


def run(inputs: Inputs) -> dict[str, pd.DataFrame]:
    tokens = inputs.counts.total.sum()
    shares = np.geomspace(min(FEWEST_TOKENS / tokens, LARGEST_FIRST_SHARE), 1, SIZES)
    runs = {model: list(growing_fits(inputs, model, shares)) for model in _models(inputs)}

    rows = [
        {"model": model, "share": share, "tokens": share * tokens}
        | mean_accuracy([run.fit for run in runs[model] if run.share == share])
        for model in runs
        for share in shares
    ]
    return {
        "learning_curves": _exact_curves(runs["joint_exact"], tokens),
        "model_curves": pd.DataFrame(rows),
    }


def _models(inputs: Inputs) -> list[str]:
    """The others are compared with joint_exact only in accuracy, which needs gold classes."""
    if not gold_matrix(inputs.counts).any():
        return ["joint_exact"]
    possible = ["per_verb"] if inputs.tokens is None else ["per_verb", "cues"]
    chosen = [name for name in possible if name in inputs.settings["models"]]
    return ["joint_exact", *chosen, "binomial_test"]


def growing_fits(inputs: Inputs, model: str, shares: np.ndarray) -> Iterator[Run]:
    """The model's fit to each of these growing shares of the tokens, for each seed."""
    everything = inputs.marks.counts() if model == "cues" else inputs.counts
    for seed in inputs.seeds[: MOST_SEEDS.get(model)]:
        for share, heard in _growing_samples(everything, shares, seed):
            if share == 1:
                yield Run(share, inputs.fit(model))
            elif model != "cues":
                yield Run(share, inputs.with_counts(heard).fit(model))
            else:
                by_verb = heard.groupby("verb")[["total", "direct_objects"]].sum().reset_index()
                listed = inputs.counts[["verb", "gold_class"]].merge(by_verb)
                if len(listed):
                    yield Run(share, cues.learn(inputs, heard).fit_of(listed))


def mean_accuracy(fits: list[Fit]) -> dict[str, float]:
    """The accuracy of the mean confusion matrix, with its 95% intervals."""
    matrix = sum(map(fit_confusion, fits), np.zeros((3, 3))) / max(len(fits), 1)
    return {"seeds": len(fits)} | accuracy_with_intervals(matrix)


def _exact_curves(runs: list[Run], tokens: int) -> pd.DataFrame:
    """Each measure's mean over the seeds, and the band that holds 90% of them."""
    table = pd.DataFrame({"share": run.share} | fit_summary(run.fit) for run in runs)
    values = table.melt(["share"], MEASURES, "measure").dropna().groupby(["measure", "share"]).value
    columns = {
        "mean": values.mean(),
        "low": values.quantile(0.05),
        "high": values.quantile(0.95),
        "seeds": values.size(),
    }
    curves = pd.DataFrame(columns).reset_index()
    curves.insert(2, "tokens", curves.share * tokens)
    return curves


def _growing_samples(
    counts: pd.DataFrame, shares: np.ndarray, seed: int
) -> Iterator[tuple[float, pd.DataFrame]]:
    """The counts once each share of the tokens is heard. A verb not yet heard is left out."""
    generator = np.random.default_rng(seed)
    everything = np.array([counts.direct_objects, counts.total - counts.direct_objects])
    heard, before = np.zeros_like(everything), 0
    for share in shares:
        heard += generator.binomial(everything - heard, (share - before) / (1 - before))
        before = share
        so_far = counts.assign(direct_objects=heard[0], total=heard.sum(axis=0))
        if so_far.total.any():
            yield share, so_far[so_far.total > 0]
