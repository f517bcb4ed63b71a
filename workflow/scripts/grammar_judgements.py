import job

from verblearn.grammar.judgements import judge
from verblearn.grammar.languages import checked_probes
from verblearn.grammar.searches import grammars
from verblearn.grammar.sentences import prepare

corpus = prepare(job.table("sentences").sentence)
probes, marked = (
    checked_probes(job.params[kind], corpus, f"{job.params.key}.{kind}")
    for kind in ("probes", "margins")
)
found = {
    search: list(grammars(runs, corpus))
    for search, runs in job.table("runs").groupby("search", sort=False)
}
job.save(
    judgements=judge(found, corpus, probes, marked, job.params.margin_seeds, job.params.rounds)
)
