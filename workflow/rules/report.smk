"""Tables → figures, LaTeX tables, verdicts and the page. report/contents.yaml lists them all."""


def report_parts():
    last = [contents.part("comparison"), *grammar_parts()]
    return [*dataset_parts(), *last]


def folder_note(wildcards):
    name = Path(wildcards.folder).name
    if wildcards.folder.startswith("results/grammar/"):
        return language_note(name)
    return note(name) if wildcards.folder != "results" else ""


def figure_entry(wildcards):
    return contents.figures()[wildcards.name]


def table_entry(wildcards):
    return contents.tables()[wildcards.name]


def figure_tables(wildcards):
    return [f"{wildcards.folder}/{name}.tsv" for name in figure_entry(wildcards)["tables"]]


def evidence(wildcards):
    parts = [part for part in report_parts() if part["name"] in ("paper", "treebank", "toy", "dative")]
    tables = [path for path in contents.files(parts) if path.endswith((".tsv", ".pcfg"))]
    return ["results/datasets.tsv", "results/treebank/files.tsv", *tables]


def marked(path):
    """Mark an output for `snakemake --report`."""
    return report(
        path,
        caption="../report/caption.rst",
        category=lambda wildcards: wildcards.folder.removeprefix("results").strip("/") or "all",
        labels=lambda wildcards: {"result": f"{wildcards.name}{Path(path).suffix}"},
    )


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
        mem_mb=500,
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
        mem_mb=500,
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
        replication=report("results/replication.tsv", category="all"),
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
        lambda wildcards: contents.files([contents.part("replication"), *report_parts()]),
        rules.counts.input,
        "results/datasets.tsv",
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
        digests={config["counts"][n]: d for n, d in COUNTS_DIGESTS.items()} | {LANGUAGES[n].file: d for n, d in LANGUAGE_DIGESTS.items() if d and n != "toy"},
    script:
        "../scripts/report_page.py"
