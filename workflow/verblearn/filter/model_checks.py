"""Whether each learner fits the counts, and which one to believe. No gold class is used."""

import numpy as np
import pandas as pd

from verblearn.filter.inputs import Inputs
from verblearn.filter.own_rates import infer_population
from verblearn.filter.result import Fit

# In order of preference: the paper's own model, then the one that hears the most.
LEARNERS = ("joint_exact", "cues", "per_verb")
# A Bayes factor against a true model exceeds this in under one dataset in a hundred.
DECISIVE = 100
LOOSER = 5  # a model with own rates is set against itself with its concentration divided by this


def model_checks(inputs: Inputs, fits: dict[str, Fit]) -> pd.DataFrame:
    """A row for each learner among the fits."""
    rows = []
    for model, evidence in _evidence_for_more_variation(inputs, fits).items():
        log_factor = evidence / np.log(10)
        varies_more = bool(log_factor > np.log10(DECISIVE))
        problems = [fits[model].caveat] if fits[model].caveat else []
        if varies_more:
            problems.append("the verbs vary more than it allows")
        rows.append(
            {
                "model": model,
                "fits": not problems,
                "identified": not fits[model].caveat,
                "varies_more": varies_more,
                "log10_bayes_factor": log_factor,
                "reason": "; ".join(problems),
            }
        )
    table = pd.DataFrame(rows)
    believed, advice = _choose(table)
    return table.assign(believe=table.model == believed, advice=advice)


def _evidence_for_more_variation(inputs: Inputs, fits: dict[str, Fit]) -> dict[str, float]:
    """By learner, the log Bayes factor for a rival whose verbs differ more in their error rates."""
    as_it_is, looser = _evidences(inputs, "per_verb", inputs.fit("per_verb"))
    either = np.logaddexp(as_it_is, looser) - np.log(2)  # joint_exact's rival: both, at even odds
    factors = {
        "joint_exact": either - fits["joint_exact"].log_evidence,
        "per_verb": looser - as_it_is,
    }
    if "cues" in fits:
        as_it_is, looser = _evidences(inputs, "cues", fits["cues"])
        factors["cues"] = looser - as_it_is
    return {model: factors[model] for model in LEARNERS if model in fits}


def _evidences(inputs: Inputs, model: str, fit: Fit) -> list[float]:
    """The log probability of the listed verbs' uses under the model, and under a looser one."""
    assert fit.rate_likelihoods is not None
    own = inputs.settings[model]["concentration"]
    return [
        infer_population(fit.rate_likelihoods, inputs.priors, concentration).log_evidence
        for concentration in (own, own / LOOSER)
    ]


def _choose(checks: pd.DataFrame) -> tuple[str, str]:
    """The model to believe, if any, and a sentence that says so."""
    exact = checks.set_index("model").loc["joint_exact"]
    if exact.fits:
        return "joint_exact", "The paper's model, joint_exact, passes the checks of fit."
    problem = "The paper's model cannot settle its error rate on these verbs"
    if exact.varies_more:
        problem = "The verbs differ more than the paper's model allows"
    others = checks[checks.identified & (checks.model != "joint_exact")]
    if others.empty:
        return "", f"{problem}, and no other model passes the checks, so believe none of them."
    best = others.sort_values("varies_more", kind="stable").iloc[0]
    name = "“cues”" if best.model == "cues" else best.model
    advice = f"{problem}, so believe the model {name}."
    if best.varies_more:
        advice += " It too allows too little difference, so doubt the verbs near a boundary."
    return best.model, advice
