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
        sentences="results/grammar/{language}/sentences.tsv",
    localrule: True
    params:
        language=lambda wildcards: LANGUAGES[wildcards.language].source,
        user_file=user_file(LANGUAGE),
    script:
        "../scripts/grammar_corpus.py"


rule best_grammar:
    input:
        receipt_of("compile_grammar"),
        sentences="results/grammar/{language}/sentences.tsv",
        runs=free_and_held_files,
    output:
        summary="results/grammar/{language}/summary.tsv",
        bits="results/grammar/{language}/bits.tsv",
        pcfg="results/grammar/{language}/grammar.pcfg",
        readable="results/grammar/{language}/grammar.txt",
        parses="results/grammar/{language}/parses.tsv",
    group:
        "grammars"
    params:
        search=GRAMMAR["search"],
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
        receipt_of("compile_grammar"),
        sentences="results/grammar/{language}/sentences.tsv",
        runs=free_and_held_files,
    output:
        judgements="results/grammar/{language}/judgements.tsv",
    wildcard_constraints:
        language=one_of(PROBED),
    params:
        sentences=probe_sentences,
        key=lambda wildcards: LANGUAGES[wildcards.language].key,
    script:
        "../scripts/grammar_judgements.py"


rule constructions:
    input:
        receipt_of("compile_grammar"),
        sentences="results/grammar/{language}/sentences.tsv",
        runs=free_and_held_files,
    output:
        constructions="results/grammar/{language}/constructions.tsv",
    wildcard_constraints:
        language=only_dative(),
    group:
        "grammars"
    params:
        noun_phrases=GRAMMAR["dative"]["noun_phrases"],
    script:
        "../scripts/grammar_constructions.py"
