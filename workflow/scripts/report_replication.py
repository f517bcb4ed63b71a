import job

from verblearn.report.claims import Evidence, replication

job.save(
    replication=replication(Evidence(list(job.inputs), job.params.settings, job.params.made_up))
)
