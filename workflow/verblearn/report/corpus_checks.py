"""Checks of the paper's claims about its corpus. They need that corpus, whole and alone."""

from pathlib import PurePosixPath

from verblearn.report.verdicts import Evidence, NotTestedError, Outcome, holds

PAPER_FILES = ("brown-adam.", "brown-eve", "brown-sarah", "soderstrom", "suppes", "valian")


def require_comparable(evidence: Evidence) -> None:
    if evidence.made_up:
        raise NotTestedError("the treebank is the made-up sample")
    files = evidence.table("treebank/files")
    names = [PurePosixPath(name).name.lower() for name in files.file[files.status == "read"]]
    missing = [s.strip(".") for s in PAPER_FILES if not any(name.startswith(s) for name in names)]
    if missing:
        raise NotTestedError(f"the treebank lacks {', '.join(missing)}")
    if len(names) > len(PAPER_FILES):
        raise NotTestedError("more than the paper's corpora were read; set 'selection: paper'")


def size(evidence: Evidence, published: str, subject: str) -> Outcome:
    """Within 5%."""
    table, column = subject.split()
    found = evidence.table(f"treebank/{table}")[column].sum()
    return Outcome(f"{found:,}", holds(abs(found / int(published.replace(",", "")) - 1) <= 0.05))


def object_rates(evidence: Evidence, published: str, _: str) -> Outcome:
    """Every verb's rate is within 0.05 of the printed one."""
    verbs = evidence.table("treebank/table2_comparison")
    close = (verbs.object_rate - verbs.paper_rate).abs() <= 0.05
    detail = "" if close.all() else f"further off: {', '.join(verbs.verb[~close])}"
    return Outcome(f"{close.sum()} of {len(verbs)} within 0.05", holds(close.all()), detail)


def explanation(evidence: Evidence, published: str, verb: str) -> Outcome:
    """Its rate exceeds that of its class's other verbs (one-sided Fisher test, p < 0.05)."""
    row = evidence.row("treebank/explanations", verb=verb)
    return Outcome(
        f"{row.rate:.3f} against {row.others_rate:.3f} (p = {row.p_value:.2g})",
        holds(row.p_value < 0.05),
    )
