import job

from verblearn.filter.chains import run_chains
from verblearn.filter.fit import heard_verbs

counts = heard_verbs(job.table("counts"))
draws, classes = run_chains(counts, job.wildcards.model, job.params.settings, job.params.seeds)
job.save(draws=draws, classes=classes)
