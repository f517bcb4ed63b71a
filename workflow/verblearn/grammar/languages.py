"""A language in the config → its corpus and its probe sentences."""

from collections.abc import Sequence
from typing import Any

from verblearn.grammar.dative import dative_sentences
from verblearn.grammar.notation import sample_sentences
from verblearn.grammar.sentences import Sentence, prepare, read_sentences, respell, vocabulary
from verblearn.settings import config_error
from verblearn.text import read_text


def language_corpus(language: dict[str, Any]) -> list[Sentence]:
    if language.get("sentences"):
        return read_sentences(language["sentences"])
    size, seed = language["size"], language["seed"]
    if path := language.get("pcfg"):
        return prepare(sample_sentences(read_text(path), size, seed, path), path)
    return prepare(dative_sentences(language, size, seed), "Config key 'grammar.dative'")


def checked_probes(probes: list[str], corpus: Sequence[Sentence], key: str) -> list[Sentence]:
    words = vocabulary(corpus)
    sentences = [respell(probe, words) for probe in probes]
    for probe, sentence in zip(probes, sentences, strict=True):
        if not sentence:
            raise config_error(key, f"the probe '{probe}' has no words.")
        for word in sentence:
            if word not in words:
                raise config_error(key, f"the word '{word}' of '{probe}' is not in the corpus.")
    return list(dict.fromkeys(sentences))
