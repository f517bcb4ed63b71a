# snakemake --profile profiles/cluster
# For any scheduler: edit the command, which is given the job script as its last argument.
executor: cluster-generic
cluster-generic-submit-cmd: >-  # this one is for PBS Pro
  qsub -V -l select=1:ncpus={threads}:mem={resources.mem_mb}mb -l walltime=$(({resources.runtime} * 60))
jobs: 50
local-cores: 2
latency-wait: 60  # shared file systems show new files late
show-failed-logs: true
group-components: [figures=100, counts=20, fits=20, grammars=20]  # tiny jobs share one submission
cores: 4  # the most that one submission asks for
default-resources:
  mem_mb: 1000
  runtime: 10
