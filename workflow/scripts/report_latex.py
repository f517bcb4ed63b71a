import job

from verblearn.report.latex import latex_table
from verblearn.tables import read_table

with job.writing(job.outputs.latex) as path:
    path.write_text(latex_table(read_table(job.inputs.table), job.params.entry), encoding="utf-8")
