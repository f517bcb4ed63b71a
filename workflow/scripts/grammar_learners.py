import job

from verblearn.grammar.development import learners

size, seeds = int(job.wildcards.size), job.params.seeds
job.save(
    runs=learners(
        job.params.dative, job.params.probes, size, seeds, job.wildcards.search, job.params.rounds
    )
)
