import job
import pandas as pd

from verblearn.filter.datasets import describe_dataset
from verblearn.tables import read_table

tokens = dict(zip(job.params.tree_datasets, job.inputs.tokens, strict=True))
rows = [
    describe_dataset(name, read_table(counts), read_table(tokens[name]) if name in tokens else None)
    | {"note": note}
    for (name, note), counts in zip(job.params.notes, job.inputs.counts, strict=True)
]
job.save(datasets=pd.DataFrame(rows))
