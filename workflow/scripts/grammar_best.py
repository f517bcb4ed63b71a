import job

from verblearn.grammar.searches import bits_table, describe, grammars
from verblearn.grammar.sentences import prepare

corpus, runs = prepare(job.table("sentences").sentence), job.table("runs")
best = next(grammars(runs, corpus))
job.save(
    summary=runs.drop(columns="rules"),
    bits=bits_table(best, corpus),
    pcfg=best.to_pcfg(),
    readable=describe(best, corpus),
)
