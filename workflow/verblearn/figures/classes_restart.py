"""Verb classes under the authors' procedure (Figure 2)

The share of the restarting sampler's draws that put each verb in each class. This is a replication,
not a valid posterior.
"""

from verblearn.figures.classes import draw

__all__ = ["draw"]
