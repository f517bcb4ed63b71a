include: "workflow/rules/common.smk"
include: "workflow/rules/corpus.smk"
include: "workflow/rules/filter.smk"
include: "workflow/rules/grammar.smk"
include: "workflow/rules/report.smk"


rule all:
    input:
        "results/report.html",
        all_results,
        # The only jobs to start before the checkpoint is through, besides those that lead to it.
        # Snakemake loses track of a group of jobs that is on a cluster when a checkpoint ends.
        GRAMMAR_COMPILED,
        FILTER_COMPILED,
