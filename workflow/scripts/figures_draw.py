from importlib import import_module

import job

from verblearn.figures.style import remark, use_style
from verblearn.tables import read_table

use_style()
module = import_module(f"verblearn.figures.{job.params.module}")
figure = module.draw(*map(read_table, job.inputs.tables), **job.params.options)
remark(figure, job.params.note)
for output in job.outputs:
    with job.writing(output) as path:
        figure.savefig(path, metadata={"CreationDate": None})  # no date: the same bytes each time
