"""The joint posterior of ε and δ, and each verb's θ, under joint_exact."""

from typing import Any

import numpy as np
import pandas as pd
from scipy.special import betainc, betaincinv

from verblearn.filter.fixed import as_rows, given_filter
from verblearn.filter.integration import integrate
from verblearn.filter.priors import Priors, log_prior, read_priors

GRID = 80
DRAWS = 4000


def run(counts: pd.DataFrame, settings: dict[str, Any]) -> dict[str, pd.DataFrame]:
    verbs, priors, generator = as_rows(counts), read_priors(settings), np.random.default_rng(0)
    epsilon, delta = integrate(verbs, priors).draw(DRAWS, generator)
    theta = _draw_theta(verbs, priors, epsilon, delta, generator)
    low, high = np.quantile(theta, [0.025, 0.975], axis=0)
    return {
        "joint_posterior": _joint_posterior(verbs, priors, epsilon, delta),
        "theta": counts[["verb", "gold_class"]].assign(
            object_rate=counts.direct_objects / counts.total,
            theta=theta.mean(axis=0),
            low=low,
            high=high,
        ),
    }


def _joint_posterior(
    verbs: np.ndarray, priors: Priors, epsilon: np.ndarray, delta: np.ndarray
) -> pd.DataFrame:
    """A grid around the draws. `enclosed` is the mass of all the points that are denser."""
    axes = []
    for draws in (epsilon, delta):
        margin = np.ptp(draws) / 10
        edges = np.linspace(max(draws.min() - margin, 0), min(draws.max() + margin, 1), GRID + 1)
        axes.append((edges[:-1] + edges[1:]) / 2)
    grid = pd.MultiIndex.from_product(axes, names=["epsilon", "delta"])
    logs = np.array([given_filter(verbs, priors, *at)[1] + log_prior(priors, *at) for at in grid])
    mass = pd.Series(np.exp(logs - np.logaddexp.reduce(logs)), grid)
    enclosed = mass.sort_values(ascending=False, kind="stable").cumsum()
    return mass.to_frame("mass").assign(enclosed=enclosed).reset_index()


def _draw_theta(
    verbs: np.ndarray,
    priors: Priors,
    epsilon: np.ndarray,
    delta: np.ndarray,
    generator: np.random.Generator,
) -> np.ndarray:
    """θ is 1 or 0, or else set by a rate from Beta(k + 1, n − k + 1) cut to between lo and hi."""
    a, b = verbs[:, 0] + 1, verbs[:, 1] - verbs[:, 0] + 1
    draws = []
    for e, d in zip(epsilon, delta, strict=True):
        lo, hi = e * d, 1 - e + e * d
        classes = given_filter(verbs, priors, e, d)[0]
        chosen = (generator.random((len(verbs), 1)) > classes.cumsum(axis=1)[:, :2]).sum(axis=1)
        rate = betaincinv(
            a, b, generator.uniform(*np.sort([betainc(a, b, lo), betainc(a, b, hi)], axis=0))
        )
        # Far outside the interval the inverse gives 0 or 1, and the nearer end is then right.
        draws.append(
            np.choose(chosen, [1.0, 0.0, np.clip((rate - lo) / max(hi - lo, 1e-300), 0, 1)])
        )
    return np.array(draws)
