"""Reading grammars in NLTK's text format: to score them, or to sample sentences from them."""

import random
import re
from collections.abc import Iterable
from typing import Any

import numpy as np

from verblearn.errors import InputError
from verblearn.grammar.parser import CATEGORIES, NULL
from verblearn.grammar.scored import ScoredGrammar, score
from verblearn.grammar.sentences import LONGEST_SENTENCE, prepare, respell, vocabulary

MOST_TRIES = 1000  # for one sentence
MOST_EXPANSIONS = 1000


def score_grammar(grammar: str, sentences: Iterable[str]) -> ScoredGrammar:
    """The description length of a CFG or PCFG. Probabilities are counted anew."""
    parsed, corpus = read_grammar(grammar, "The grammar"), prepare(sentences)
    categories, words, rules = {parsed.start(): 0}, list(vocabulary(corpus)), []

    def number(symbol: Any) -> int:
        if not isinstance(symbol, str):
            return categories.setdefault(symbol, len(categories))
        word = " ".join(respell(symbol, words))
        words.extend([] if word in words else [word])
        return CATEGORIES + words.index(word)

    for rule in parsed.productions():
        if not (len(rule) == 1 or (len(rule) == 2 and rule.is_nonlexical())):
            raise InputError(f"The rule {rule} is not of the form A -> B C, A -> B or A -> 'word'.")
        rules.append((*map(number, (rule.lhs(), *rule.rhs())), NULL)[:3])
    table = np.array(list(dict.fromkeys(rules)), np.int64)
    binary, phrasal = table[:, 2] != NULL, table[:, 1] < CATEGORIES
    if max(len(categories), binary.sum(), (phrasal & ~binary).sum()) > CATEGORIES:
        raise InputError(
            f"The grammar is past the limit of {CATEGORIES} categories, {CATEGORIES} rules of the "
            f"form A -> B C and {CATEGORIES} of the form A -> B."
        )
    scored = score(table, corpus, tuple(words))
    if scored.data_bits == np.inf:
        unparsed = next(sentence for sentence in corpus if not scored.accepts(sentence))
        raise InputError(f"The grammar has no parse for '{' '.join(unparsed)}'.")
    return scored


def sample_sentences(grammar: str, size: int, seed: int, source: str = "The grammar") -> list[str]:
    """With no probabilities, a category's rules are equally likely. Overlong draws are redrawn."""
    parsed, generator = read_grammar(grammar, source), random.Random(seed)
    for rule in parsed.productions():
        for symbol in rule.rhs():
            if not isinstance(symbol, str) and not parsed.productions(symbol):
                raise InputError(
                    f"{source}: {symbol} has no rule. If it is a word, put it in quotes."
                )

    def draw() -> str:
        words, pending = [], [parsed.start()]
        for _ in range(MOST_EXPANSIONS):
            while pending and isinstance(pending[-1], str):
                words += pending.pop().split()
            if not pending:
                return " ".join(words) if len(words) <= LONGEST_SENTENCE else ""
            rules = parsed.productions(pending.pop())
            weights = [rule.prob() if hasattr(rule, "prob") else 1 for rule in rules]
            pending += reversed(generator.choices(rules, weights)[0].rhs())
        return ""

    def sentence() -> str:
        for found in filter(None, (draw() for _ in range(MOST_TRIES))):
            return found
        raise InputError(f"{source}: it gives no sentences of 1 to {LONGEST_SENTENCE} words.")

    return [sentence() for _ in range(size)]


def read_grammar(text: str, source: str) -> Any:
    import nltk  # slow to import, and searches do not need it

    # As word processors and linguists type them; NLTK also refuses a comment after a rule.
    text = text.translate(str.maketrans("‘’“”", "''\"\"")).replace("→", "->")
    text = re.sub(r"""("[^"\n]*"|'[^'\n]*')|#.*""", lambda found: found[1] or "", text)
    text = re.sub(r"(?m)^([^'\"\n]*?\w)->", r"\1 ->", text)
    reader = nltk.PCFG if re.search(r"\[\s*[\d.]", text) else nltk.CFG
    try:
        return reader.fromstring(text)
    except ValueError as error:
        raise InputError(f"{source}: {' '.join(str(error).split())}") from None
