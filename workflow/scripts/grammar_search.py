import job

from verblearn.grammar.searches import search_seeds

sentences = list(job.table("sentences").sentence)
runs, traces = search_seeds(sentences, job.params.seeds, job.wildcards.search, job.params.rounds)
job.save(runs=runs, traces=traces)
