from pathlib import Path

import job

from verblearn.corpus.counts import corpus_table
from verblearn.corpus.tokens import read_treebank

treebank = read_treebank(Path(job.params.path), job.params.settings, job.threads)
job.save(**treebank._asdict(), corpus=corpus_table(treebank.files))
