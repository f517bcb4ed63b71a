"""A verb has a frame if errors alone would seldom show that frame so often."""

from collections.abc import Sequence
from typing import Any

import pandas as pd
from scipy.special import bdtrc

from verblearn.filter.result import Fit, from_frames


def fit(counts: pd.DataFrame, settings: dict[str, Any], seeds: Sequence[int]) -> Fit:
    test = settings["binomial_test"]
    with_object, without = (
        bdtrc(seen - 1, counts.total, test["error_rate"]) < test["significance"]
        for seen in (counts.direct_objects, counts.total - counts.direct_objects)
    )
    return from_frames(counts, with_object, without)
