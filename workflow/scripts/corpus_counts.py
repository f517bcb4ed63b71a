import job

from verblearn.corpus.counts import dataset_counts, with_frequent_verbs

verbs = dict(job.params.verbs)
if job.params.frequent["count"]:
    verbs = with_frequent_verbs(verbs, job.table("whole"), **job.params.frequent)
job.save(counts=dataset_counts(job.wildcards.dataset, job.table("tokens"), verbs))
