# The search for the shortest grammar.


rule compile_grammar:
    priority: 1
    script:
        "../scripts/grammar_compile.py"


rule search:
    input:
        receipt_of("compile_grammar"),
        sentences="results/grammar/{language}/sentences.tsv",
    output:
        runs="results/grammar/{language}/searches/{search}.{batch}.runs.tsv",
        traces="results/grammar/{language}/searches/{search}.{batch}.traces.tsv",
    resources:
        runtime=lambda wildcards, input: most_minutes(
            input.sentences, len(seeds_in_batch(wildcards)), GRAMMAR["rounds"]
        ),
    params:
        seeds=seeds_in_batch,
        rounds=GRAMMAR["rounds"],
    script:
        "../scripts/grammar_search.py"


rule held_searches:
    input:
        receipt_of("compile_grammar"),
        sentences="results/grammar/{language}/sentences.tsv",
        runs=judging_files,
    output:
        runs="results/grammar/{language}/searches/held.tsv",
    resources:
        runtime=lambda wildcards, input: most_minutes(
            input.sentences,
            len(LANGUAGES[wildcards.language].judging_searches)
            * len(LANGUAGES[wildcards.language].margins)
            * GRAMMAR["margin_seeds"],
            GRAMMAR["rounds"],
        ),
    params:
        margins=lambda wildcards: LANGUAGES[wildcards.language].margins,
        key=lambda wildcards: LANGUAGES[wildcards.language].key,
        effort={"seeds": GRAMMAR["margin_seeds"], "rounds": GRAMMAR["rounds"]},
    script:
        "../scripts/grammar_held.py"
