"""The results on other counts that Table 2's two-digit proportions would print the same."""

from typing import Any

import numpy as np
import pandas as pd

from verblearn.filter.fit import fit_model
from verblearn.filter.scores import fit_summary
from verblearn.table2 import table2_rows

TABLES = 200


def run(counts: pd.DataFrame, settings: dict[str, Any]) -> dict[str, pd.DataFrame]:
    generator, rows = np.random.default_rng(0), []
    fewest, most = allowed_objects(counts)
    for table in range(TABLES):
        drawn = counts.assign(direct_objects=generator.integers(fewest, most, endpoint=True))
        rows.append({"table": table} | fit_summary(fit_model(drawn, "joint_exact", settings)))
    return {"rounding": pd.DataFrame(rows)}


def allowed_objects(counts: pd.DataFrame) -> tuple[np.ndarray, np.ndarray]:
    printed = counts.verb.map({row["verb"]: row["printed_rate"] for row in table2_rows()})
    fewest = np.ceil((printed - 0.005) * counts.total).clip(
        1
    )  # every verb has objects (section 5.3)
    return fewest.to_numpy(int), np.floor((printed + 0.005) * counts.total).to_numpy(int)
