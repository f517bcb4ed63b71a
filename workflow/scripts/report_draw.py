from pathlib import Path

from job import Job

from verblearn.contents.entries import Figure, Table
from verblearn.contents.sections import all_entries
from verblearn.figures import saving
from verblearn.tables import caveat_of
from verblearn.typesetting.latex import latex_table

with Job(snakemake) as job:
    folder = str(Path(job.outputs[0]).parents[1])  # above figures/ or latex/
    results = job.results()
    has_source = results.has(folder, f"{job.params.source}.tsv")
    source = results.table(folder, job.params.source) if has_source else None
    caveat = "" if source is None else caveat_of(source)
    for entry in all_entries():
        asked_for = any(f"{folder}/{name}" in job.outputs for name in entry.draws())
        if not asked_for or not results.has(folder, *entry.reads()):
            continue
        if isinstance(entry, Table):
            text = latex_table(results.table(folder, entry.name), entry, caveat)
            job.partial(f"{folder}/{entry.draws()[0]}").write_text(text, encoding="utf-8")
        elif isinstance(entry, Figure):
            tables = {name: results.table(folder, name) for name in entry.tables}
            if entry.model:
                tables = {name: rows[rows.model == entry.model] for name, rows in tables.items()}
            if not entry.model or all(map(len, tables.values())):
                paths = [job.partial(f"{folder}/{name}") for name in entry.draws()]
                saving.save_figure(entry, tables, job.params.note, paths, source)
