"""Whether the shortest grammar accepts a sentence, and by what margin."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from verblearn.grammar.comparison import NEAR_TIE_BITS, SAME_BITS
from verblearn.grammar.learn import run_search
from verblearn.grammar.scored import ScoredGrammar
from verblearn.grammar.sentences import Sentence

COLUMNS = [
    "sentence",
    "search",
    "accepted",
    "seeds_accepting",
    "total_bits",
    "margin_bits",
    "reading",
]


def judge(
    found: dict[str, list[ScoredGrammar]],
    corpus: Sequence[Sentence],
    probes: list[Sentence],
    marked: list[Sentence],
    margin_seeds: int,
    rounds: int,
) -> pd.DataFrame:
    """`found` holds each search's grammars, shortest first. Marked probes get a margin."""
    rows = []
    for probe in dict.fromkeys([*marked, *probes]):
        for search, grammars in found.items():
            verdicts = [grammar.accepts(probe) for grammar in grammars]
            row: dict[str, Any] = {
                "sentence": " ".join(probe),
                "search": search,
                "accepted": verdicts[0],
                "seeds_accepting": sum(verdicts) / len(verdicts),
                "total_bits": grammars[0].total_bits,
            }
            if probe in marked:
                bits = margin(grammars, corpus, probe, search, margin_seeds, rounds)
                row |= {"margin_bits": bits, "reading": _reading(bits)}
            rows.append(row)
    return pd.DataFrame(rows, columns=COLUMNS)


def margin(
    grammars: list[ScoredGrammar],
    corpus: Sequence[Sentence],
    probe: Sentence,
    search: str,
    seeds: int,
    rounds: int,
) -> float | None:
    """The extra bits of the shortest grammar found that judges the probe the other way."""
    best = grammars[0]
    other = not best.accepts(probe)
    if probe in corpus:
        return None
    # The talk's three moves are too weak to bound a margin.
    search = "default" if search == "talk" else search
    held = [
        run_search(corpus, seed, search, rounds, probe, other, best.rules) for seed in range(seeds)
    ]
    rivals = [g.total_bits for g in [*grammars, *held] if g and g.accepts(probe) == other]
    return min(rivals) - best.total_bits if rivals else None


def _reading(bits: float | None) -> str:
    if bits is None:
        return "no grammar found that judges it otherwise"
    if bits < -SAME_BITS:
        return "unsettled: the free search missed a shorter grammar"
    return "near tie" if bits < NEAR_TIE_BITS else "firm"
