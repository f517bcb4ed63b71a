# Sentences → grammar → judgements.


include: "common/grammar.smk"


wildcard_constraints:
    language=one_of(LANGUAGES),
    search=r"\w+",
    size=r"\d+",


rule grammar:
    input:
        lambda wildcards: receipts_for(workflow, wanted_in(LANGUAGE)),


rule filter_datives:
    input:
        receipt_of("compile_filter"),
    output:
        filtered="results/grammar/{language}/filtered_datives.tsv",
    wildcard_constraints:
        language=only_dative(FILTERED),
    params:
        table_verbs=GRAMMAR["dative"]["table_verbs"],
        user_file=user_file("results/grammar/dative"),
    script:
        "../scripts/grammar_filter_datives.py"


rule sentences:
    input:
        filtered=filtered_datives,
    output:
        sentences=SENTENCES,
    localrule: True
    params:
        language=lambda wildcards: language_of(wildcards).source,
        user_file=user_file(LANGUAGE),
    script:
        "../scripts/grammar_corpus.py"


rule best_grammar:
    input:
        **SEARCHED,
    output:
        **tables_in(LANGUAGE, ["summary", "bits", "parses", "constructions"]),
        pcfg="results/grammar/{language}/grammar.pcfg",
        readable="results/grammar/{language}/grammar.txt",
    group:
        "grammars"
    params:
        search=GRAMMAR["search"],
        noun_phrases=dative_phrases,
    script:
        "../scripts/grammar_best.py"


rule search_comparison:
    input:
        runs=compared_files("runs"),
        traces=compared_files("traces"),
    output:
        comparison="results/grammar/{language}/search_comparison.tsv",
        trace="results/grammar/{language}/search_trace.tsv",
    group:
        "grammars"
    script:
        "../scripts/grammar_comparison.py"


rule judgements:
    input:
        **SEARCHED,
    output:
        judgements="results/grammar/{language}/judgements.tsv",
    wildcard_constraints:
        language=one_of(PROBED),
    params:
        **PROBES,
    script:
        "../scripts/grammar_judgements.py"
