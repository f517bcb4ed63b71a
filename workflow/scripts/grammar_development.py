from job import Job

from verblearn.grammar.comparison import shares
from verblearn.grammar.dative import without_noise
from verblearn.grammar.dative_rivals import sweep_rows

with Job(snakemake) as job:
    runs, design = job.table("runs"), job.params.dative
    if job.inputs.filtered:
        design = without_noise(design, job.table("filtered"))
    job.save(shares=shares(runs), rivals=sweep_rows(runs, design, job.params.settings))
