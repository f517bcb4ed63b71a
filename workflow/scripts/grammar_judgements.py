from job import Job

from verblearn.grammar.judgements import judge
from verblearn.grammar.probes import checked_probes
from verblearn.grammar.sentences import stored_sentences

with Job(snakemake) as job:
    corpus = stored_sentences(job.table("sentences").sentence)
    probes = checked_probes(job.params.probes, corpus, f"{job.params.key}.probes")
    margins = checked_probes(job.params.margins, corpus, f"{job.params.key}.margins")
    job.save(judgements=judge(job.table("runs"), corpus, probes, margins))
