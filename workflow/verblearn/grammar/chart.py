"""A corpus as the scorer sees it: every distinct substring once, with the ways to split it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from verblearn.grammar.sentences import Sentence


class Chart(NamedTuple):
    """Substrings ('spans') are numbered so that the parts of a span come before it."""

    word: np.ndarray  # the word of a one-word span, otherwise -1
    uses: np.ndarray  # how often the span is a whole sentence
    first_split: np.ndarray  # span s has the splits first_split[s] to first_split[s + 1] - 1
    left: np.ndarray  # the two spans of each split
    right: np.ndarray
    neighbours: np.ndarray  # [a, b]: word b follows word a; the last index is the sentence's edge


def build_chart(sentences: Sequence[Sentence], words: Sequence[str]) -> Chart:
    number = {word: index for index, word in enumerate(words)}
    uses = Counter(sentences)
    spans: dict[Sentence, int] = {}
    first_split, left, right = [0], [], []
    neighbours = np.zeros((len(words) + 1, len(words) + 1), np.bool_)
    # Sentence by sentence, so that the scorer can give up at the first one that has no parse.
    for sentence in _rare_words_first(uses):
        padded = [len(words), *(number[word] for word in sentence), len(words)]
        neighbours[padded[:-1], padded[1:]] = True
        for length in range(1, len(sentence) + 1):
            for start in range(len(sentence) - length + 1):
                span = sentence[start : start + length]
                if span not in spans:
                    spans[span] = len(spans)
                    left += [spans[span[:cut]] for cut in range(1, length)]
                    right += [spans[span[cut:]] for cut in range(1, length)]
                    first_split.append(len(left))
    return Chart(
        np.array([number[span[0]] if len(span) == 1 else -1 for span in spans], np.int64),
        np.array([uses[span] for span in spans], np.int64),
        # Unsigned, because numba checks every signed index for being negative.
        np.array(first_split, np.uint32),
        np.array(left, np.uint32),
        np.array(right, np.uint32),
        neighbours,
    )


def _rare_words_first(uses: Counter[Sentence]) -> list[Sentence]:
    """One sentence for each word, then the rest: most broken grammars fail within the first few."""
    ordered = sorted(uses, key=lambda sentence: (len(sentence), sentence))
    shortest_with = {word: sentence for sentence in reversed(ordered) for word in sentence}
    early = set(shortest_with.values())
    return sorted(ordered, key=lambda sentence: sentence not in early)
