import job

from verblearn.corpus.counts import paper_counts

job.save(counts=paper_counts(), corpus=job.table("table1"))
