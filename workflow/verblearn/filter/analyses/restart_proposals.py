"""joint_restart with ever more proposals, beside the exact answer that it should approach."""

from typing import Any

import pandas as pd

from verblearn.filter.fit import fit_model
from verblearn.filter.scores import fit_summary

PROPOSALS = (9, 12, 16, 25, 60)
THINNING = 2  # R-hat is noisy on the authors' 50 draws a chain


def run(
    counts: pd.DataFrame, settings: dict[str, Any], seeds: list[int]
) -> dict[str, pd.DataFrame]:
    rows: list[dict[str, Any]] = [
        {"model": "joint_exact"} | fit_summary(fit_model(counts, "joint_exact", settings))
    ]
    for proposals in PROPOSALS:
        plan = settings["joint_restart"] | {"proposals": proposals}
        plan["thinning"] = min(plan["thinning"], THINNING)
        fit = fit_model(counts, "joint_restart", settings | {"joint_restart": plan}, seeds)
        assert fit.draws is not None
        chains = fit.draws.groupby("seed")[["epsilon", "delta"]].mean()
        spread = {**chains.min().add_suffix("_lowest"), **chains.max().add_suffix("_highest")}
        labels = {"model": "joint_restart", "proposals": proposals, "caveat": fit.caveat}
        rows.append(labels | fit_summary(fit) | spread)
    return {"restart_proposals": pd.DataFrame(rows)}
