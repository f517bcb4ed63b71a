include: "workflow/rules/common.smk"
include: "workflow/rules/corpus.smk"
include: "workflow/rules/filter.smk"
include: "workflow/rules/grammar.smk"
include: "workflow/rules/report.smk"


rule all:
    default_target: True
    input:
        # The grammar stage is the longest, and naming it here lets it start at once.
        rules.grammar.input,
        rules.counts.input,
        filter_results,
        "results/report.html",
