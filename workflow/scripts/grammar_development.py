import job

from verblearn.grammar.comparison import shares

runs = job.table("runs")
job.save(runs=runs, shares=shares(runs))
