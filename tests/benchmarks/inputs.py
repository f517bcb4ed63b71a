"""Made-up inputs of any size."""

import itertools
import re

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


def write_distinct_trees(source, target, copies):
    """One file with each tree of the source so many times, each with a word of its own."""
    text = "".join(path.read_text("utf-8") for path in sorted(source.rglob("*.parsed")))
    numbers = itertools.count()
    with target.open("w", encoding="utf-8") as file:
        for _ in range(copies):
            file.write(re.sub(r"\(ROOT", lambda _: f"(ROOT (CD {next(numbers)})", text))
    return next(numbers)


def wide_language(words):
    """A grammar with this many words."""
    shares = {"N": 0.4, "Adj": 0.15, "Vt": 0.2, "Vi": 0.1, "Name": 0.1, "Det": 0.05}
    lexicon = [
        f"{tag} -> '{tag}{n}'" for tag, share in shares.items() for n in range(round(words * share))
    ]
    phrases = ["S -> NP VP", "NP -> Det N | Det Nbar | Name", "Nbar -> Adj N", "VP -> Vt NP | Vi"]
    return "\n".join(phrases + lexicon)
