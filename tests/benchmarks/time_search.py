"""How reliably the default search finds the shortest grammar. Times are for one seed."""

import time
from pathlib import Path

from benchmarks.measuring import show, treebank
from verblearn import learn_grammar, sample_sentences, score_grammar
from verblearn.grammar.sentences import read_sentences
from verblearn.paths import RESOURCES


def report(name, sentences, seeds, target, search="default"):
    start = time.process_time()
    bits = [learn_grammar(sentences, seed, search).total_bits for seed in range(seeds)]
    reached = sum(found <= target + 1e-6 for found in bits)
    remark = f"{reached} of {seeds} seeds reach {target:.2f} bits; best {min(bits):.2f}"
    show(f"Search `{search}`, {name}", (time.process_time() - start) / seeds, remark=remark)


def run(scratch):
    learn_grammar(["a b"], rounds=1)  # loads the compiled code
    for search in ("default", "talk"):
        report("the talk's 19 sentences", read_sentences(RESOURCES / "toy.txt"), 40, 329.55, search)
    if (reference := treebank().parent / "reference/dative150.txt").exists():
        for search, seeds in (("default", 40), ("no_unary", 20), ("talk", 20)):
            report("a reference dative corpus", read_sentences(reference), seeds, 1661, search)
    for path in sorted(Path(__file__).parents[1].glob("unit/languages/*.cfg")):
        sentences = sample_sentences(path.read_text(), 150, 0)
        generating = score_grammar(path.read_text(), sentences).total_bits
        report(path.stem.replace("_", " "), sentences, 10, generating)
