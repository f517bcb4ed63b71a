import job

from verblearn.corpus.download import download

download(job.params.url, job.params.checksum)
