"""A grammar with its description length, and what can be asked of it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from verblearn.grammar.chart import build_chart
from verblearn.grammar.code import data_bits, grammar_bits, make_forest
from verblearn.grammar.parser import CATEGORIES, NULL, START, make_tables, parses
from verblearn.grammar.sentences import Sentence, respell


@dataclass(frozen=True)
class ScoredGrammar:
    rules: np.ndarray  # as in parser.py
    words: tuple[str, ...]
    uses: np.ndarray  # of each rule, in the corpus
    grammar_bits: float
    data_bits: float

    @property
    def total_bits(self) -> float:
        return self.grammar_bits + self.data_bits

    def accepts(self, sentence: str | Sequence[str]) -> bool:
        words = respell(sentence, self.words)
        if not words or not set(words) <= set(self.words):
            return False
        chart = build_chart([words], self.words)
        return bool(parses(self.rules, len(self.rules), chart, make_tables(chart)))

    def to_pcfg(self) -> str:
        """Text for `nltk.PCFG.fromstring`. The order of rules breaks ties in scoring."""
        lines = ["%start S"]
        for parent, children, probability in self._named_rules():
            # NLTK reads no exponents.
            lines.append(
                f"{parent} -> {children} [{np.format_float_positional(probability, 12, trim='0')}]"
            )
        return "\n".join(lines) + "\n"

    def parse(self, sentence: str | Sequence[str]) -> Any:
        """The likeliest parse as an NLTK tree, or None."""
        import nltk  # slow to import, and searches do not need it

        if not self.accepts(sentence):
            return None
        parser = nltk.ViterbiParser(nltk.PCFG.fromstring(self.to_pcfg()))
        return next(map(nltk.Tree.convert, parser.parse(respell(sentence, self.words))), None)

    def __str__(self) -> str:
        choices: dict[str, list[str]] = {}
        for parent, children, probability in sorted(
            self._named_rules(), key=lambda r: (-r[2], r[1])
        ):
            choices.setdefault(parent, []).append(f"{children} ({probability:.2f})")
        names = [name for name in self._category_names().values() if name in choices]
        return "\n".join(f"{name:<3} → {' | '.join(choices[name])}" for name in names)

    def _named_rules(self) -> list[tuple[str, str, float]]:
        names = self._category_names()
        for index, word in enumerate(self.words):
            names[CATEGORIES + index] = f'"{word}"' if "'" in word else f"'{word}'"
        parents = self.rules[:, 0]
        totals, choices = np.bincount(parents, self.uses), Counter(parents)
        return [
            (
                names[parent],
                " ".join(names[child] for child in children if child != NULL),
                uses / totals[parent] if totals[parent] else 1 / choices[parent],
            )
            for (parent, *children), uses in zip(self.rules.tolist(), self.uses, strict=True)
        ]

    def _category_names(self) -> dict[int, str]:
        """S, then C1, C2 and so on from the top of the grammar down."""
        order = [START]
        for category in order:
            below = self.rules[self.rules[:, 0] == category, 1:].ravel().tolist()
            order += [c for c in dict.fromkeys(below) if NULL < c < CATEGORIES and c not in order]
        order += sorted(
            {c for c in self.rules.ravel().tolist() if NULL < c < CATEGORIES} - {*order}
        )
        return {category: f"C{index}" if index else "S" for index, category in enumerate(order)}


def score(
    rules: np.ndarray, sentences: Sequence[Sentence], words: tuple[str, ...]
) -> ScoredGrammar:
    chart = build_chart(sentences, words)
    forest = make_forest(chart, len(rules))
    data = data_bits(rules, len(rules), chart, forest)
    return ScoredGrammar(
        rules, words, forest.uses, grammar_bits(rules, len(rules), forest.tally), data
    )


def flat_rules(
    sentences: Sequence[Sentence], words: Sequence[str], unary: bool = True
) -> np.ndarray:
    """The grammar that allows any order of words: S → X S, S → X and X → each word."""
    x, symbol = START + 1, {word: CATEGORIES + index for index, word in enumerate(words)}
    lone_words = sorted({sentence[0] for sentence in sentences if len(sentence) == 1})
    endings = [(START, x, x), *((START, symbol[word], NULL) for word in lone_words)]
    rules = [(START, x, START), *([(START, x, NULL)] if unary else endings)]
    return np.array(rules + [(x, symbol[word], NULL) for word in words], np.int64)
