# The datasets side by side.


include: "common/comparison.smk"


rule dataset_comparison:
    input:
        receipt_of("compile_filter"),
        receipts=receipts(
            *expand(
                "results/{dataset}/{name}.tsv",
                dataset=DATASETS,
                name=["verb_counts", "tokens", "parameters"],
            )
        ),
    output:
        datasets="results/datasets.tsv",
        comparison="results/dataset_comparison.tsv",
        equal_size="results/equal_size.tsv",
    resources:
        runtime=60,
    params:
        notes=dataset_notes,
        compared=compared_datasets,
        parts=[name for name in TREE_DATASETS if name != "treebank"],
        sizes={key: config["comparison"][key] for key in ("least_tokens", "tokens")},
        settings=filter_settings("models", "per_verb"),
        seeds=SEEDS if SUBSAMPLED else [],
    script:
        "../scripts/filter_comparison.py"
