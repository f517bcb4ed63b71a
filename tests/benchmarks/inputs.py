"""Made-up inputs of any size."""

import numpy as np
import pandas as pd


def simulate_counts(totals, epsilon, delta, generator):
    """Counts from the paper's generative model (section 3.1)."""
    classes = generator.integers(3, size=len(totals))
    theta = np.choose(classes, [1, 0, generator.random(len(totals))])
    errors = generator.binomial(totals, epsilon)
    return pd.DataFrame(
        {
            "verb": [f"verb{number}" for number in range(len(totals))],
            "gold_class": np.array(["transitive", "intransitive", "alternating"])[classes],
            "total": totals,
            "direct_objects": generator.binomial(totals - errors, theta)
            + generator.binomial(errors, delta),
        }
    )
