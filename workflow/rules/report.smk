# Tables → figures, LaTeX tables, verdicts and the page. verblearn/contents lists them all.


include: "common/report.smk"


for section in SECTIONS:
    if section.draws():

        rule:
            name:
                f"draw_{section.name}"
            input:
                receipts=receipts(*section.reads()),
            output:
                section.draws(),
            group:
                "figures"
            params:
                source=section.source,
            script:
                "../scripts/report_draw.py"


rule replication:
    input:
        receipts=evidence,
    output:
        replication=report("results/replication.tsv", category="results"),
    localrule: True
    params:
        settings={key: config[key] for key in ("filter", "grammar", "speakers", "exclude_speakers")},
        made_up=IS_SAMPLE,
    script:
        "../scripts/report_replication.py"


rule report_page:
    input:
        receipts=page_inputs,
    output:
        page="results/report.html",
        methods="results/methods.md",
        references="results/references.bib",
        record="results/run.json",
        requirements="results/requirements.txt",
    params:
        datasets=DATASETS,
        sources=SOURCE_DATASETS,
        languages={name: language.description for name, language in LANGUAGES.items()},
        settings=settings.shareable(config),
        digests=user_digests,
    script:
        "../scripts/report_page.py"
