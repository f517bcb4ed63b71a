# Tables → figures, LaTeX tables, verdicts and the page. report/contents.yaml lists them all.


include: "common/report.smk"


wildcard_constraints:
    folder=r"results(/[\w-]+){0,2}",
    name=r"\w+",


rule figure:
    input:
        tables=figure_tables,
    output:
        png=marked("{folder}/figures/{name}.png"),
        pdf="{folder}/figures/{name}.pdf",
    log:
        "results/logs/figures/{folder}/{name}.log",
    group:
        "figures"
    conda:
        ENV
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        code=code_digest("figures"),
        module=lambda wildcards: figure_entry(wildcards)["module"],
        options=lambda wildcards: figure_entry(wildcards)["options"],
        caption=lambda wildcards: figure_entry(wildcards)["caption"],
        note=folder_note,
    script:
        "../scripts/figures_draw.py"


rule latex:
    input:
        table="{folder}/{name}.tsv",
    output:
        latex=marked("{folder}/latex/{name}.tex"),
    log:
        "results/logs/latex/{folder}/{name}.log",
    group:
        "figures"
    conda:
        ENV
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        code=code_digest("report"),
        entry=table_entry,
        caption=lambda wildcards: table_entry(wildcards)["caption"],
        note=folder_note,
    script:
        "../scripts/report_latex.py"


rule replication:
    input:
        evidence,
    output:
        replication=report("results/replication.tsv", category="results"),
    log:
        "results/logs/replication.log",
    localrule: True
    conda:
        ENV
    params:
        code=code_digest("report"),
        settings={key: config[key] for key in ("filter", "grammar")},
        made_up=IS_SAMPLE,
    script:
        "../scripts/report_replication.py"


rule report_page:
    input:
        all_results,
    output:
        page="results/report.html",
    log:
        "results/logs/report.log",
    conda:
        ENV
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        code=code_digest("report"),
        parts=lambda wildcards: report_parts(),
        settings=config | {"treebank": settings.without_secrets(config["treebank"])},
        digests={config["counts"][n]: d for n, d in COUNTS_DIGESTS.items()}
        | {LANGUAGES[n].file: d for n, d in LANGUAGE_DIGESTS.items() if d and n != "toy"},
    script:
        "../scripts/report_page.py"
