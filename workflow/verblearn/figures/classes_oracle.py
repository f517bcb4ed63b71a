"""Verb classes under the oracle (Figure 4)

Each verb's posterior probability of each class when the learner is told ε and δ.
"""

from verblearn.figures.classes import draw

__all__ = ["draw"]
