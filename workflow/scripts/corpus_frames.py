import job

from verblearn.corpus.counts import beside_table2, dative_counts

tokens = job.table("tokens")
job.save(datives=dative_counts(tokens), comparison=beside_table2(tokens))
