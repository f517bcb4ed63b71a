import job
import pandas as pd

from verblearn.filter.datasets import summarise_dataset
from verblearn.tables import read_table

paths = zip(job.inputs.counts, job.inputs.parameters, job.inputs.posteriors, strict=True)
rows = [
    {"dataset": name} | summarise_dataset(*map(read_table, tables)) | {"note": note}
    for (name, note), tables in zip(job.params.notes, paths, strict=True)
]
job.save(comparison=pd.DataFrame(rows))
