import job

from verblearn.corpus.counts import read_counts

job.save(counts=read_counts(job.inputs.table))
