"""Dowman's learner: the grammar that gives the shortest description of itself and the corpus."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from verblearn.grammar.learn import LearnedGrammar, free_search
from verblearn.grammar.learners.table import LearnerSettings
from verblearn.grammar.scored import ScoredGrammar
from verblearn.grammar.sentences import Sentence

GOOD_BITS = 20  # a grammar this much longer than the shortest has under a millionth of its weight


class WeightedGrammars(NamedTuple):
    """Several grammars as one learner."""

    weighted: list[tuple[ScoredGrammar, float]]  # the weights add up to 1

    def probability(self, sentence: str | Sequence[str]) -> float:
        return sum(weight * grammar.probability(sentence) for grammar, weight in self.weighted)

    def p_accepted(self, sentence: str | Sequence[str]) -> float:
        """The weight of the grammars that accept the sentence."""
        return sum(weight * grammar.accepts(sentence) for grammar, weight in self.weighted)


def train(corpus: Sequence[Sentence], seed: int, settings: LearnerSettings) -> LearnedGrammar:
    return free_search(corpus, seed, settings["search"], settings["rounds"])


def weigh(grammars: Iterable[ScoredGrammar], margins: Sequence[Sentence] = ()) -> WeightedGrammars:
    """By Bayes' rule, each bit of length halves a grammar's weight.

    Searches find the same grammar again and again, with its categories renamed or its phrases
    rebracketed. So those of one length count once, unless they disagree on one of `margins`.
    """
    different: dict[tuple[float, ...], ScoredGrammar] = {}
    for grammar in grammars:
        different.setdefault(
            (round(grammar.total_bits, 4), *map(grammar.accepts, margins)), grammar
        )
    shortest = min(grammar.total_bits for grammar in different.values())
    good = [grammar for grammar in different.values() if grammar.total_bits < shortest + GOOD_BITS]
    odds = [2 ** (shortest - grammar.total_bits) for grammar in good]
    return WeightedGrammars([(g, own / sum(odds)) for g, own in zip(good, odds, strict=True)])
