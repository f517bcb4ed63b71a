import job
import pandas as pd

from verblearn.grammar.languages import language_corpus

sentences = map(" ".join, language_corpus(job.params.language))
job.save(sentences=pd.DataFrame({"sentence": sentences}))
