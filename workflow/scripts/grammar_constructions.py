import job

from verblearn.grammar.dative import constructions
from verblearn.grammar.searches import grammars
from verblearn.grammar.sentences import prepare

corpus = prepare(job.table("sentences").sentence)
best = next(grammars(job.table("runs"), corpus))
job.save(constructions=constructions(best, corpus, job.params.noun_phrases))
