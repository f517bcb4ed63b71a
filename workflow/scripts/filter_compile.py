"""Fill numba's cache once, so that the jobs after this one do not each compile."""

import job
import pandas as pd

from verblearn.filter.chains import run_chains
from verblearn.filter.fit import fit_model
from verblearn.settings import defaults

counts = pd.DataFrame({"verb": ["eat"], "total": [2], "direct_objects": [1]})
run_chains(counts, "joint_restart", defaults()["filter"], [0])
for model in ("joint_exact", "no_filter"):
    fit_model(counts, model, defaults()["filter"])
job.save(done="")
