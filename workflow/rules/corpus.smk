# Trees → verb tokens → counts.


include: "common/corpus.smk"


wildcard_constraints:
    dataset=one_of(DATASETS),


rule counts:
    input:
        expand("results/{dataset}/verb_counts.tsv", dataset=DATASETS),
        expand("results/{dataset}/datives.tsv", dataset=TREE_DATASETS),


if sources.is_url(config["treebank"]):

    rule download:
        output:
            TREEBANK,
        log:
            "results/logs/download.log",
        localrule: True  # a cluster's nodes may have no network
        conda:
            ENV
        params:
            url=config["treebank"],
            checksum=config["checksum"],
        script:
            "../scripts/corpus_download.py"


rule tokens:
    input:
        RECORDS,
        TREE_FILES,
    output:
        tokens="results/treebank/tokens.tsv",
        files="results/treebank/files.tsv",
        oddities="results/treebank/oddities.tsv",
        corpus="results/treebank/corpus.tsv",
    log:
        "results/logs/treebank/tokens.log",
    conda:
        ENV
    threads: 4
    resources:
        mem_mb=2000,
        runtime=15,
    params:
        code=code_digest("corpus"),
        path=lambda wildcards: str(TREEBANK),
        digest=TREES_DIGEST,
        settings={key: config[key] for key in READING},
        note=note("treebank"),
    script:
        "../scripts/corpus_tokens.py"


rule corpus_part:
    input:
        tokens=rules.tokens.output.tokens,
        files=rules.tokens.output.files,
    output:
        tokens="results/{dataset}/tokens.tsv",
        corpus="results/{dataset}/corpus.tsv",
    log:
        "results/logs/{dataset}/tokens.log",
    wildcard_constraints:
        dataset=one_of(config["corpora"]),
    group:
        "counts"
    conda:
        ENV
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        code=code_digest("corpus"),
        patterns=lambda wildcards: list(flatten([config["corpora"][wildcards.dataset]])),
        note=dataset_note,
    script:
        "../scripts/corpus_part.py"


rule verb_counts:
    input:
        tokens="results/{dataset}/tokens.tsv",
        whole=rules.tokens.output.tokens,
    output:
        counts="results/{dataset}/verb_counts.tsv",
    log:
        "results/logs/{dataset}/verb_counts.log",
    wildcard_constraints:
        dataset=one_of(TREE_DATASETS),
    group:
        "counts"
    conda:
        ENV
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        code=code_digest("corpus"),
        verbs=list(VERBS.items()),
        frequent=config["frequent_verbs"],
        note=dataset_note,
    script:
        "../scripts/corpus_counts.py"


rule frames:
    input:
        tokens="results/{dataset}/tokens.tsv",
    output:
        datives="results/{dataset}/datives.tsv",
        comparison="results/{dataset}/table2_comparison.tsv",
    log:
        "results/logs/{dataset}/frames.log",
    localrule: True
    conda:
        ENV
    params:
        code=code_digest("corpus"),
        note=dataset_note,
    script:
        "../scripts/corpus_frames.py"


rule paper_counts:
    input:
        RECORDS,
        table1=RESOURCES / "table1.tsv",
    output:
        counts="results/paper/verb_counts.tsv",
        corpus="results/paper/corpus.tsv",
    log:
        "results/logs/paper/verb_counts.log",
    localrule: True
    conda:
        ENV
    params:
        code=code_digest("corpus"),
    script:
        "../scripts/corpus_paper.py"


rule own_counts:
    input:
        RECORDS,
        table=lambda wildcards: Path(config["counts"][wildcards.dataset]).expanduser(),
    output:
        counts="results/{dataset}/verb_counts.tsv",
    log:
        "results/logs/{dataset}/verb_counts.log",
    wildcard_constraints:
        dataset=one_of(config["counts"]),
    localrule: True
    conda:
        ENV
    params:
        code=code_digest("corpus"),
        digest=lambda wildcards: COUNTS_DIGESTS[wildcards.dataset],
    script:
        "../scripts/corpus_own_counts.py"
