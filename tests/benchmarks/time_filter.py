"""The input filter, through the library."""

import numpy as np

from benchmarks.baselines import scipy_grid
from benchmarks.inputs import simulate_counts
from benchmarks.measuring import cpu_seconds, in_new_process, show
from verblearn import fit_filter
from verblearn.corpus.counts import paper_counts


def fit(counts, model, repeats):
    fit_filter(counts[:2], model, 1)  # loads the compiled code
    return cpu_seconds(lambda: fit_filter(counts, model).verbs, repeats=repeats)


def grid(counts):
    return cpu_seconds(scipy_grid, counts)


def run(scratch):
    baseline, memory = in_new_process(grid, paper_counts())
    show("A 300 × 300 SciPy grid, Table 2", baseline, memory)
    seconds, memory = in_new_process(fit, paper_counts(), "joint_exact", 200)
    show("`joint_exact`, Table 2", seconds, memory, f"{baseline / seconds:.0f} × the grid")
    for model in ("joint_gibbs", "joint_restart"):
        show(f"`{model}`, Table 2, 20 chains", *in_new_process(fit, paper_counts(), model, 1))
    generator = np.random.default_rng(2027)
    for verbs in (5, 500, 5000):
        counts = simulate_counts(generator.integers(1, 10**7, verbs), 0.31, 0.42, generator)
        seconds, memory = in_new_process(fit, counts, "joint_exact", 3)
        found = fit_filter(counts)
        remark = f"ε = {found.epsilon:.4f}, δ = {found.delta:.4f} (true: 0.31, 0.42)"
        show(f"`joint_exact`, {verbs:,} verbs of up to 10 million tokens", seconds, memory, remark)
