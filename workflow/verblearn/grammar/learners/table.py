"""Every learner of languages. The Snakefile can import this."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypedDict, cast

from verblearn.grammar.learners import beta_binomial, network, shortest_grammar
from verblearn.grammar.sentences import Sentence


class LearnerSettings(TypedDict, total=False):
    """Keys of the config's `grammar`, and the dative language's `noun_phrases`."""

    search: str
    rounds: int
    network: dict[str, int]
    noun_phrases: list[str]


class Trained(Protocol):
    """What a learner knows after hearing a corpus."""

    def probability(self, sentence: str | Sequence[str]) -> float: ...


class Trainer(Protocol):
    """A file in this folder."""

    def train(
        self, corpus: Sequence[Sentence], seed: int, settings: LearnerSettings
    ) -> Trained: ...


class Learner(NamedTuple):
    trainer: Trainer
    settings: Sequence[str]  # what `train` is given. It is left out of a language that lacks one
    uses_seed: bool = True


LEARNERS = {
    "description_length": Learner(shortest_grammar, settings=["search", "rounds"]),
    "network": Learner(network, settings=["network"]),
    "beta_binomial": Learner(beta_binomial, settings=["noun_phrases"], uses_seed=False),
}


def learner_settings(grammar: Mapping[str, Any], language: str) -> LearnerSettings:
    """All that the learners read for the language of this name, from the config's `grammar`."""
    known = dict(grammar)
    if language == "dative":
        known["noun_phrases"] = grammar["dative"]["noun_phrases"]
    return _only(known, [key for learner in LEARNERS.values() for key in learner.settings])


def learners_for(settings: LearnerSettings) -> list[str]:
    """The names of the learners whose settings are all there."""
    return [name for name, learner in LEARNERS.items() if set(learner.settings) <= set(settings)]


def train(name: str, corpus: Sequence[Sentence], seed: int, settings: LearnerSettings) -> Trained:
    """Train the learner of this name. It sees only the `settings` that its line declares."""
    learner = LEARNERS[name]
    return learner.trainer.train(corpus, seed, _only(settings, learner.settings))


def _only(settings: Mapping[str, Any], keys: Sequence[str]) -> LearnerSettings:
    return cast(LearnerSettings, {key: settings[key] for key in keys if key in settings})
