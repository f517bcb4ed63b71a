# Snakemake loads this profile by itself.
rerun-incomplete: true  # resume after a killed run
scheduler: greedy  # the default starts a solver for every choice of jobs
