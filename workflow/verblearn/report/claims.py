"""The replication table: each claim of resources/claims.tsv, put to the check that it names."""

import pandas as pd

from verblearn.paths import RESOURCES
from verblearn.report import corpus_checks, filter_checks, grammar_checks
from verblearn.report.verdicts import NOT_TESTED, Evidence, NotTestedError, Outcome

CHECKS = {"filter": filter_checks, "corpus": corpus_checks, "grammar": grammar_checks}


def replication(evidence: Evidence) -> pd.DataFrame:
    """A check's docstring is its rule, so the rule stands beside the code that applies it."""
    claims = pd.read_csv(RESOURCES / "claims.tsv", sep="\t", dtype=str, keep_default_na=False)
    rows = []
    for claim in claims.itertuples():
        stage, name = claim.check.split(".")
        check = getattr(CHECKS[stage], name)
        try:
            CHECKS[stage].require_comparable(evidence)
            outcome = check(evidence, claim.published, claim.subject)
        except NotTestedError as reason:
            outcome = Outcome("", NOT_TESTED, str(reason))
        labels = {"source": claim.source, "claim": claim.claim, "published": claim.published}
        rows.append(labels | outcome._asdict() | {"rule": " ".join(check.__doc__.split())})
    return pd.DataFrame(rows)
