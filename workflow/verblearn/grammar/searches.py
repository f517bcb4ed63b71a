"""Searches over seeds, as tables."""

import json
from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from verblearn.grammar.learn import learn_grammar
from verblearn.grammar.scored import ScoredGrammar, flat_rules, score
from verblearn.grammar.sentences import Sentence, vocabulary

BITS = ["grammar_bits", "data_bits", "total_bits"]
EXAMPLE_PARSES = 5


def search_seeds(
    sentences: list[str], seeds: list[int], search: str, rounds: int
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A row for each seed, and the searches' traces."""
    rows, traces = [], []
    for seed in seeds:
        learned = learn_grammar(sentences, seed, search, rounds)
        facts = {"search": search, "seed": seed, "steps": learned.trace.step.iloc[-1]}
        rows.append(facts | _bits(learned) | {"rules": json.dumps(learned.rules.tolist())})
        traces.append(learned.trace.assign(search=search, seed=seed))
    return pd.DataFrame(rows), pd.concat(traces)


def grammars(runs: pd.DataFrame, corpus: Sequence[Sentence]) -> Iterator[ScoredGrammar]:
    """The grammars that these runs found, shortest first, each scored when it is asked for."""
    found = runs.sort_values(["total_bits", "seed"])
    return (score(np.array(json.loads(rules)), corpus, vocabulary(corpus)) for rules in found.rules)


def bits_table(best: ScoredGrammar, corpus: Sequence[Sentence]) -> pd.DataFrame:
    """The talk's table: the start of learning beside its end."""
    both = {"initial": score(flat_rules(corpus, best.words), corpus, best.words), "learned": best}
    return pd.DataFrame({"grammar": n, "rules": len(g.rules)} | _bits(g) for n, g in both.items())


def describe(best: ScoredGrammar, corpus: Sequence[Sentence]) -> str:
    """The grammar in readable form, with parses of sentences from the shortest to the longest."""
    ordered = sorted(set(corpus), key=lambda sentence: (len(sentence), sentence))
    places = sorted(set(np.linspace(0, len(ordered) - 1, EXAMPLE_PARSES, dtype=int)))
    examples = "\n".join(best.parse(ordered[place]).pformat(margin=100) for place in places)
    return (
        f"{best.grammar_bits:.2f} bits of grammar + {best.data_bits:.2f} bits of data = "
        f"{best.total_bits:.2f} bits, on {len(corpus)} sentences\n\n{best}\n\n"
        f"Example parses\n\n{examples}\n"
    )


def _bits(grammar: ScoredGrammar) -> dict[str, float]:
    return {name: getattr(grammar, name) for name in BITS}
