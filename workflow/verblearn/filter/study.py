"""All models on one dataset → the main tables, each made by the function of its name."""

import logging
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from verblearn.filter.chains import PARAMETERS, check_convergence, pool_chains
from verblearn.filter.fit import fit_model
from verblearn.filter.result import Fit, NotApplicableError
from verblearn.filter.scores import confusion_matrix, fit_confusion, gold_matrix, scores
from verblearn.filter.setup import SAMPLERS
from verblearn.table2 import CLASSES

log = logging.getLogger(__name__)
HISTOGRAM_BINS = 40
TRACED_CHAINS = 4


def fit_all(
    counts: pd.DataFrame,
    settings: dict[str, Any],
    seeds: Sequence[int],
    chains: tuple[pd.DataFrame, pd.DataFrame] | None,
) -> dict[str, Fit]:
    """The samplers' chains have been run already, by `run_chains`."""
    fits = {}
    for model in settings["models"]:
        try:
            if chains and model in SAMPLERS:
                fits[model] = pool_chains(counts, *(part[part.model == model] for part in chains))
            else:
                fits[model] = fit_model(counts, model, settings, seeds)
        except NotApplicableError as reason:
            log.warning("%s It is left out for this dataset.", reason)
    return fits


def verb_posteriors(fits: dict[str, Fit]) -> pd.DataFrame:
    tables = {}
    for model, fit in fits.items():
        tables[model] = fit.verbs.copy()
        tables[model].insert(1, "gold_class", fit.counts.gold_class.array)
    return _stack(tables, fits)


def parameters(fits: dict[str, Fit]) -> pd.DataFrame:
    """Posterior means, with standard deviations and central 95% credible intervals."""
    tables = {}
    for model, fit in fits.items():
        row = {"epsilon": fit.epsilon, "delta": fit.delta}
        if fit.draws is not None:
            for name, values in fit.draws[PARAMETERS].items():
                low, high = values.quantile([0.025, 0.975])
                row |= {f"{name}_sd": values.std(), f"{name}_low": low, f"{name}_high": high}
        tables[model] = pd.DataFrame([row])
    return _stack(tables, fits)


def parameter_densities(fits: dict[str, Fit]) -> pd.DataFrame:
    """Histograms of ε and δ."""
    tables = {}
    for model, fit in fits.items():
        if fit.draws is not None:
            tables[model] = pd.concat(_histogram(fit.draws[name]) for name in PARAMETERS)
    return _stack(tables, fits)


def convergence(fits: dict[str, Fit]) -> pd.DataFrame:
    """Each sampler's checks, with its means beside the exact ones."""
    tables = {}
    for model in (model for model in fits if model in SAMPLERS):
        means = {
            column: [fits[source].epsilon, fits[source].delta]
            for column, source in (("mean", model), ("exact_mean", "joint_exact"))
        }
        tables[model] = check_convergence(fits[model].draws).assign(**means)
    return _stack(tables, fits)


def traces(fits: dict[str, Fit]) -> pd.DataFrame:
    """The draws of each sampler's first few chains."""
    draws = {model: fit.draws for model, fit in fits.items() if model in SAMPLERS}
    first = {
        m: d[d.seed < TRACED_CHAINS].drop(columns="model")
        for m, d in draws.items()
        if d is not None
    }
    return _stack(first, fits)


def accuracy(fits: dict[str, Fit]) -> pd.DataFrame:
    """Table 3. The last columns give the spread over single seeds."""
    tables = {}
    for model, fit in fits.items():
        row = scores(fit_confusion(fit))
        seeds = pd.DataFrame(map(scores, confusion_matrix(gold_matrix(fit.counts), fit.runs)))
        for name in ("total", "balanced"):
            row |= {f"{name}_lowest": seeds[name].min(), f"{name}_highest": seeds[name].max()}
        tables[model] = pd.DataFrame([row])
    return _stack(tables, fits)


def confusion(fits: dict[str, Fit]) -> pd.DataFrame:
    cells = pd.MultiIndex.from_product([CLASSES, CLASSES], names=["gold_class", "predicted"])
    tables = {}
    for model, fit in fits.items():
        seeds = confusion_matrix(gold_matrix(fit.counts), fit.runs)
        columns = {"verbs": fit_confusion(fit), "lowest": seeds.min(0), "highest": seeds.max(0)}
        tables[model] = pd.DataFrame(
            {n: c.ravel() for n, c in columns.items()}, cells
        ).reset_index()
    return _stack(tables, fits)


def _histogram(values: pd.Series) -> pd.DataFrame:
    low, high = values.quantile([0.0005, 0.9995])
    counts, edges = np.histogram(values, HISTOGRAM_BINS, (low, max(high, low + 1e-9)))
    density = counts / len(values) / np.diff(edges)
    return pd.DataFrame(
        {"parameter": values.name, "low": edges[:-1], "high": edges[1:], "density": density}
    )


def _stack(tables: dict[str, pd.DataFrame], fits: dict[str, Fit]) -> pd.DataFrame:
    """Every row carries its model's name and caveat."""
    if not tables:
        return pd.DataFrame(columns=["model", "caveat"])
    table = pd.concat(tables, names=["model"]).reset_index("model").reset_index(drop=True)
    return table.assign(caveat=[fits[model].caveat for model in table.model])
