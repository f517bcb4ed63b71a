"""Fill numba's cache once, so that the jobs after this one do not each compile."""

import job

from verblearn.grammar.learn import learn_grammar

learn_grammar(["John ran"], rounds=1).accepts("John ran")
job.save(done="")
