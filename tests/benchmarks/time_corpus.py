"""The token table, through the library."""

import io
import sys

from benchmarks.inputs import write_distinct_trees
from benchmarks.measuring import cpu_seconds, in_new_process, show, treebank
from verblearn.table2 import table2_rows


def ours(source):
    from verblearn import read_tokens

    read_tokens("sample")  # imports are left out on both sides
    return cpu_seconds(read_tokens, source)


def nltks(source):
    from benchmarks.baselines import nltk_counts

    sys.stderr = io.StringIO()  # NLTK complains of each tree that it splits wrongly
    return cpu_seconds(nltk_counts, source, [row["verb"] for row in table2_rows()])


def run(scratch):
    baseline, memory = in_new_process(nltks, treebank())
    show(f"NLTK's reader and two tgrep queries, 50 verbs, {treebank().name}", baseline, memory)
    seconds, memory = in_new_process(ours, treebank())
    show(
        "`read_tokens`, every verb, the same trees",
        seconds,
        memory,
        f"{baseline / seconds:.1f} × NLTK",
    )
    show("`read_tokens`, the sample", *in_new_process(ours, "sample"))
    times = []
    for copies in (1, 10):
        trees = write_distinct_trees(treebank(), scratch / "trees.parsed", copies)
        seconds, memory = in_new_process(ours, scratch / "trees.parsed")
        times.append(seconds)
        remark = f"{seconds / times[0]:.1f} × the time" if copies > 1 else ""
        show(f"`read_tokens`, {trees:,} distinct trees in one file", seconds, memory, remark)
