# Snakemake loads this profile by itself.
rerun-incomplete: true
