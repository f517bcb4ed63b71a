"""Checks of the talk's results."""

import nltk

from verblearn.paths import RESOURCES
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


def require_comparable(evidence: Evidence) -> None:
    """The talk's 19 sentences are fixed. The dative checks look at their own settings."""


def bits(evidence: Evidence, published: str, grammar: str) -> Outcome:
    """The same to one decimal place."""
    row = evidence.row("grammar/toy/bits", grammar=grammar)
    found = f"{row.grammar_bits:.1f} + {row.data_bits:.1f} = {row.total_bits:.1f}"
    return Outcome(found, holds(found == published))


def structure(evidence: Evidence, published: str, _: str) -> Outcome:
    """The same rules, but for the names of categories."""
    ours = nltk.PCFG.fromstring(evidence.path("grammar/toy/grammar.pcfg").read_text("utf-8"))
    talks = nltk.CFG.fromstring((RESOURCES / "toy.cfg").read_text("utf-8"))
    same = _shape(ours) == _shape(talks)
    return Outcome(
        f"{'the same' if same else 'another set of'} {len(ours.productions())} rules", holds(same)
    )


def alternation(evidence: Evidence, published: str, verbs: str) -> Outcome:
    """The shortest grammar allows each verb in both constructions."""
    _require_talks_design(evidence)
    table = evidence.table("grammar/dative/constructions")
    both = table.verb[(table.double_object_allowed == "yes") & (table.to_dative_allowed == "yes")]
    return Outcome(
        f"both allowed for {', '.join(both) or 'no verb'}", holds(set(verbs.split()) <= set(both))
    )


def judgement(evidence: Evidence, published: str, sentence: str) -> Outcome:
    """The shortest grammar agrees by 2 bits or more. Under 2 bits, either way, is a near tie."""
    _require_talks_design(evidence)
    searches = evidence.settings["grammar"]["search"], "no_unary"
    rows = [
        evidence.row("grammar/dative/judgements", sentence=sentence, search=s) for s in searches
    ]
    verdicts = ["accepted" if row.accepted else "rejected" for row in rows]
    if not rows[0].reading:
        raise NotTestedError("the sentence is not in grammar.dative.margins")
    full, plain = (
        f"{v} by {row.margin_bits:.2f} bits" for v, row in zip(verdicts, rows, strict=True)
    )
    obtained = f"{full} (without A → B rules: {plain})"
    if rows[0].margin_bits < 2:
        return Outcome(obtained, NEAR_TIE)
    if verdicts[0] == published:
        return Outcome(obtained, REPRODUCED)
    return Outcome(
        obtained, only_under("a ban on A → B rules") if verdicts[1] == published else DIFFERS
    )


def development(evidence: Evidence, published: str, sentence: str) -> Outcome:
    """Most learners accept it at some size below 150, and most reject it at the largest size."""
    _require_talks_design(evidence)
    shares = evidence.table("grammar/dative/development")
    shares = (
        shares[(shares.sentence == sentence) & (shares.search != "no_unary")]
        .set_index("size")
        .share
    )
    if not shares.index.min() < 150 <= shares.index.max():
        raise NotTestedError("the sweep needs this sentence, at sizes both below 150 and from 150")
    early, last = shares[shares.index < 150].idxmax(), shares.index.max()
    obtained = f"{shares[early]:.0%} of learners at {early} sentences, {shares[last]:.0%} at {last}"
    return Outcome(obtained, holds(shares[early] > 0.5 > shares[last]))


def _require_talks_design(evidence: Evidence) -> None:
    for key in ("verbs", "table", "noun_phrases", "extra_sentences", "size"):
        if evidence.settings["grammar"]["dative"][key] != defaults()["grammar"]["dative"][key]:
            raise NotTestedError(f"grammar.dative.{key} in the config is not the talk's")


def _shape(grammar: nltk.CFG) -> tuple[int, int]:
    """A fingerprint that ignores names: each category is renamed, repeatedly, after its rules."""
    names = {rule.lhs(): 0 for rule in grammar.productions()}
    for _ in grammar.productions():
        names = {
            parent: hash(
                frozenset(
                    tuple(names.get(s, s) for s in r.rhs()) for r in grammar.productions(parent)
                )
            )
            for parent in names
        }
    return names[grammar.start()], len(grammar.productions())
