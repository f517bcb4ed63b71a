# Counts → posterior → scores.


include: "common/filter.smk"


rule filter:
    input:
        filter_results,


rule compile_filter:
    input:
        RECORDS,
    output:
        done=FILTER_COMPILED,
    log:
        "results/logs/compile_filter.log",
    conda:
        ENV
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        code=code_digest("filter"),
    script:
        "../scripts/filter_compile.py"


checkpoint datasets:
    input:
        counts=expand("results/{dataset}/verb_counts.tsv", dataset=DATASETS),
        tokens=expand("results/{dataset}/tokens.tsv", dataset=TREE_DATASETS),
    output:
        datasets="results/datasets.tsv",
    log:
        "results/logs/datasets.log",
    conda:
        ENV
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        code=code_digest("filter"),
        notes=NOTES,
        tree_datasets=TREE_DATASETS,
    script:
        "../scripts/filter_datasets.py"


rule chains:
    input:
        FILTER_COMPILED,
        counts="results/{dataset}/verb_counts.tsv",
    output:
        draws="results/{dataset}/chains/{model}.{batch}.draws.tsv",
        classes="results/{dataset}/chains/{model}.{batch}.classes.tsv",
    log:
        "results/logs/{dataset}/{model}.{batch}.log",
    wildcard_constraints:
        model=one_of(setup.SAMPLERS),
    conda:
        ENV
    resources:
        mem_mb=1000,
        runtime=30,
    params:
        code=code_digest("filter"),
        settings=lambda wildcards: filter_settings(wildcards.model),
        seeds=seeds_in_batch,
        note=dataset_note,
    script:
        "../scripts/filter_chains.py"


rule fit:
    input:
        FILTER_COMPILED,
        counts="results/{dataset}/verb_counts.tsv",
        draws=chain_files("draws"),
        classes=chain_files("classes"),
    output:
        verb_posteriors="results/{dataset}/verb_posteriors.tsv",
        parameters="results/{dataset}/parameters.tsv",
        parameter_densities="results/{dataset}/parameter_densities.tsv",
        convergence="results/{dataset}/convergence.tsv",
        traces="results/{dataset}/traces.tsv",
    log:
        "results/logs/{dataset}/fit.log",
    group:
        "fits"
    conda:
        ENV
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        code=code_digest("filter"),
        settings=fit_settings,
        seeds=SEEDS,
        note=dataset_note,
    script:
        "../scripts/filter_fit.py"


use rule fit as accuracy with:
    output:
        accuracy="results/{dataset}/accuracy.tsv",
        confusion="results/{dataset}/confusion.tsv",
    log:
        "results/logs/{dataset}/accuracy.log",


rule dataset_comparison:
    input:
        counts=expand("results/{dataset}/verb_counts.tsv", dataset=DATASETS),
        parameters=expand("results/{dataset}/parameters.tsv", dataset=DATASETS),
        posteriors=expand("results/{dataset}/verb_posteriors.tsv", dataset=DATASETS),
    output:
        comparison="results/dataset_comparison.tsv",
    log:
        "results/logs/dataset_comparison.log",
    localrule: True
    conda:
        ENV
    params:
        code=code_digest("filter"),
        notes=NOTES,
    script:
        "../scripts/filter_comparison.py"


# Each analysis runs the file of its name in verblearn/filter/analyses.
rule uncertainty:
    input:
        FILTER_COMPILED,
        counts="results/{dataset}/verb_counts.tsv",
    output:
        joint_posterior="results/{dataset}/joint_posterior.tsv",
        theta="results/{dataset}/theta.tsv",
    log:
        "results/logs/{dataset}/uncertainty.log",
    conda:
        ENV
    resources:
        mem_mb=1000,
        runtime=60,
    params:
        code=code_digest("filter"),
        settings=filter_settings(),
        note=dataset_note,
    script:
        "../scripts/filter_analysis.py"


use rule uncertainty as restart_proposals with:
    output:
        restart_proposals="results/{dataset}/restart_proposals.tsv",
    log:
        "results/logs/{dataset}/restart_proposals.log",
    params:
        code=code_digest("filter"),
        settings=filter_settings("joint_restart"),
        note=dataset_note,
        seeds=SEEDS,


use rule uncertainty as sensitivity with:
    output:
        plane="results/{dataset}/plane.tsv",
        class_priors="results/{dataset}/class_priors.tsv",
    log:
        "results/logs/{dataset}/sensitivity.log",
    params:
        code=code_digest("filter"),
        settings=filter_settings(),
        note=dataset_note,


use rule uncertainty as rounding with:
    output:
        rounding="results/{dataset}/rounding.tsv",
    log:
        "results/logs/{dataset}/rounding.log",
    params:
        code=code_digest("filter"),
        settings=filter_settings(),
        note=dataset_note,


use rule uncertainty as learning_curves with:
    output:
        learning_curves="results/{dataset}/learning_curves.tsv",
        learning_runs="results/{dataset}/learning_runs.tsv",
    log:
        "results/logs/{dataset}/learning_curves.log",
    params:
        code=code_digest("filter"),
        settings=filter_settings(),
        note=dataset_note,
        seeds=SEEDS,


use rule uncertainty as baselines with:
    output:
        baselines="results/{dataset}/baselines.tsv",
    log:
        "results/logs/{dataset}/baselines.log",
    params:
        code=code_digest("filter"),
        settings=filter_settings(*setup.BASELINES),
        note=dataset_note,


use rule uncertainty as gaps with:
    input:
        FILTER_COMPILED,
        counts="results/{dataset}/verb_counts.tsv",
        tokens="results/{dataset}/tokens.tsv",
    output:
        gap_breakdown="results/{dataset}/gap_breakdown.tsv",
        error_rates="results/{dataset}/error_rates.tsv",
        explanations="results/{dataset}/explanations.tsv",
        definitions="results/{dataset}/definitions.tsv",
    log:
        "results/logs/{dataset}/gaps.log",
    params:
        code=code_digest("filter"),
        settings=filter_settings("definitions"),
        note=dataset_note,
