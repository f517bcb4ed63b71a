"""A verb has a frame (with an object, or without) if that frame's share reaches a threshold."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from verblearn.filter.result import Fit, from_frames


def fit(counts: pd.DataFrame, settings: dict[str, Any], seeds: Sequence[int]) -> Fit:
    least = settings["frequency_threshold"]["share"]
    objectless = counts.total - counts.direct_objects
    return from_frames(
        counts, counts.direct_objects / counts.total >= least, objectless / counts.total >= least
    )
