"""Checks of the paper's results, always on the counts and gold classes of its Table 2."""

from typing import Any

from verblearn.report.verdicts import (
    DIFFERS,
    NEAR_TIE,
    REPRODUCED,
    Evidence,
    NotTestedError,
    Outcome,
    holds,
    only_under,
)
from verblearn.settings import defaults

RESTARTING = only_under("the authors' restarting sampler")


def require_comparable(evidence: Evidence) -> None:
    for key in ("priors", "oracle"):
        if evidence.settings["filter"][key] != defaults()["filter"][key]:
            raise NotTestedError(f"filter.{key} in the config is not the paper's")


def parameter(evidence: Evidence, published: str, name: str) -> Outcome:
    """Within 0.03, about two standard deviations of the mean of one chain like the paper's."""
    exact = evidence.row("paper/parameters", model="joint_exact")[name]
    if abs(exact - float(published)) <= 0.03:
        return Outcome(f"{exact:.3f}", REPRODUCED)
    if (restart := _restart(evidence, "paper/parameters")) is None:
        return Outcome(f"{exact:.3f}", DIFFERS)
    verdict = RESTARTING if abs(restart[name] - float(published)) <= 0.03 else DIFFERS
    return Outcome(f"{exact:.3f} (restarting: {restart[name]:.3f})", verdict, restart.caveat)


def joint_correct(evidence: Evidence, published: str, gold_class: str) -> Outcome:
    """The exact model gets that number or, for the condition, single restarting chains span it."""
    exact, _, _ = _correct(evidence, "joint_exact", gold_class)
    if exact == int(published):
        return Outcome(f"{exact:g}", REPRODUCED)
    if (restart := _restart(evidence, "paper/accuracy")) is None:
        return Outcome(f"{exact:g}", DIFFERS)
    pooled, lowest, highest = _correct(evidence, "joint_restart", gold_class)
    obtained = f"{exact:g} (restarting: {pooled:g}; single chains {lowest:g} to {highest:g})"
    return Outcome(
        obtained, RESTARTING if lowest <= int(published) <= highest else DIFFERS, restart.caveat
    )


def correct(evidence: Evidence, published: str, subject: str) -> Outcome:
    """The same number of verbs. One more or fewer is a near tie, since Table 2 is rounded."""
    model, _, gold_class = subject.partition(" ")
    found, _, _ = _correct(evidence, model, gold_class)
    return Outcome(
        f"{found:g}", {0: REPRODUCED, 1: NEAR_TIE}.get(round(abs(found - int(published))), DIFFERS)
    )


def chance(evidence: Evidence, published: str, _: str) -> Outcome:
    """The published number lies within the range over seeds."""
    mean, lowest, highest = _correct(evidence, "random", "")
    return Outcome(
        f"{mean:.1f} (seeds {lowest:g} to {highest:g})", holds(lowest <= int(published) <= highest)
    )


def gold_estimate(evidence: Evidence, published: str, name: str) -> Outcome:
    """Within 0.01, since both Table 2 and the published value are rounded."""
    found = evidence.row("datasets", dataset="paper")[f"gold_{name}"]
    return Outcome(f"{found:.3f}", holds(abs(found - float(published)) <= 0.01))


def mistakes(evidence: Evidence, published: str, gold_classes: str) -> Outcome:
    """The same verbs. For the condition, the pooled restarting chains may differ by one verb."""
    verbs = evidence.table("paper/verb_posteriors")
    wrong = verbs[
        verbs.gold_class.isin(gold_classes.split()) & (verbs.predicted != verbs.gold_class)
    ]
    exact, restart = (list(wrong.verb[wrong.model == m]) for m in ("joint_exact", "joint_restart"))
    expected = set(published.split(", "))
    if set(exact) == expected or (row := _restart(evidence, "paper/accuracy")) is None:
        return Outcome(", ".join(exact), holds(set(exact) == expected))
    verdict = RESTARTING if len(set(restart) ^ expected) <= 1 else DIFFERS
    return Outcome(f"{', '.join(exact)} (restarting: {', '.join(restart)})", verdict, row.caveat)


def matches_oracle(evidence: Evidence, published: str, _: str) -> Outcome:
    """The exact model gets at least as many verbs right as the oracle."""
    joint, oracle = (_correct(evidence, model, "")[0] for model in ("joint_exact", "oracle"))
    return Outcome(f"{joint:g} against {oracle:g}", holds(joint >= oracle))


def parameters_matter(evidence: Evidence, published: str, _: str) -> Outcome:
    """Accuracy is at least 0.1 below the oracle's on half of the plane of ε and δ.

    For the condition, on a tenth of it.
    """
    median, tenth = evidence.table("paper/plane").total.quantile([0.5, 0.1])
    oracle = evidence.row("paper/accuracy", model="oracle").total
    obtained = f"median {median:.2f}, worst tenth {tenth:.2f} or less; oracle {oracle:.2f}"
    if tenth <= oracle - 0.1 < median:
        return Outcome(obtained, only_under("the worst values of ε and δ"))
    return Outcome(obtained, holds(median <= oracle - 0.1))


def _correct(evidence: Evidence, model: str, gold_class: str) -> tuple[float, float, float]:
    """Verbs right, in one class or in all: pooled, and the lowest and highest of single seeds."""
    if gold_class:
        cell = evidence.row(
            "paper/confusion", model=model, gold_class=gold_class, predicted=gold_class
        )
        return cell.verbs, cell.lowest, cell.highest
    row = evidence.row("paper/accuracy", model=model)
    return row.correct, round(row.total_lowest * row.verbs), round(row.total_highest * row.verbs)


def _restart(evidence: Evidence, table: str) -> Any:
    """joint_restart's row, if it ran with the authors' settings."""
    settings = evidence.settings["filter"]
    theirs = settings["joint_restart"] == defaults()["filter"]["joint_restart"]
    return (
        evidence.row(table, model="joint_restart")
        if theirs and "joint_restart" in settings["models"]
        else None
    )
