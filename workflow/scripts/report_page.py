import job

from verblearn.report.page import render

job.save(page=render(job.params.parts, job.params.settings, job.params.digests))
