# The search for the shortest grammar.


rule compile_grammar:
    priority: 1
    script:
        "../scripts/grammar_compile.py"


rule search:
    input:
        receipt_of("compile_grammar"),
        sentences=SENTENCES,
    output:
        runs="results/grammar/{language}/searches/{search}.{batch}.runs.tsv",
        traces="results/grammar/{language}/searches/{search}.{batch}.traces.tsv",
    resources:
        runtime=search_minutes,
    params:
        seeds=seeds_in_batch,
        rounds=GRAMMAR["rounds"],
    script:
        "../scripts/grammar_search.py"


rule held_searches:
    input:
        receipt_of("compile_grammar"),
        sentences=SENTENCES,
        runs=judging_files,
    output:
        runs="results/grammar/{language}/searches/held.tsv",
    resources:
        runtime=held_minutes,
    params:
        margins=lambda wildcards: language_of(wildcards).margins,
        key=lambda wildcards: language_of(wildcards).key,
        effort={"seeds": GRAMMAR["margin_seeds"], "rounds": GRAMMAR["rounds"]},
    script:
        "../scripts/grammar_held.py"
