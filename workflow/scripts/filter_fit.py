import job

from verblearn.filter import study
from verblearn.filter.fit import heard_verbs

chains = (job.table("draws"), job.table("classes")) if job.inputs.draws else None
fits = study.fit_all(
    heard_verbs(job.table("counts")), job.params.settings, job.params.seeds, chains
)
job.save(**{name: getattr(study, name)(fits) for name in job.outputs.keys()})  # noqa: SIM118
