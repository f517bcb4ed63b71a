# Counts → posterior → scores.


include: "common/filter.smk"


rule filter:
    input:
        lambda wildcards: receipts_for(workflow, wanted_in(DATASET) + wanted_in(WHOLE_RUN)),


rule compile_filter:
    script:
        "../scripts/filter_compile.py"


if SAMPLERS:

    rule chains:
        input:
            receipt_of("compile_filter"),
            counts="results/{dataset}/verb_counts.tsv",
        output:
            **{
                f"{model}_{kind}": f"results/{{dataset}}/chains/{model}.{{batch}}.{kind}.tsv"
                for model in SAMPLERS
                for kind in ("draws", "classes")
            },
        resources:
            runtime=30,
        params:
            samplers=SAMPLERS,
            settings=filter_settings(*SAMPLERS),
            seeds=seeds_in_batch,
        script:
            "../scripts/filter_chains.py"


rule fit:
    input:
        receipt_of("compile_filter"),
        counts="results/{dataset}/verb_counts.tsv",
        tokens=tokens_if(FITS_NEED_TOKENS or needs_tokens(WITH_THE_FIT)),
        draws=chain_files("draws"),
        classes=chain_files("classes"),
    output:
        **tables_in(DATASET, FIT_TABLES),
    params:
        settings=fit_settings,
        analyses=analyses_with_the_fit,
        seeds=SEEDS,
    script:
        "../scripts/filter_fit.py"


for step, names in ANALYSIS_JOBS.items():
    if not names:
        continue

    rule:
        name:
            step
        input:
            receipt_of("compile_filter"),
            counts="results/{dataset}/verb_counts.tsv",
            tokens=tokens_if(needs_tokens(names)),
        output:
            **tables_in(DATASET, [table for name in names for table in ANALYSES[name].makes]),
        resources:
            runtime=60,
        params:
            analyses=applying(names),
            settings=filter_settings(*settings_of(names)),
            seeds=SEEDS,
        script:
            "../scripts/filter_analyses.py"
