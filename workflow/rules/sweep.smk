# The sweep over sizes of the dative corpus. Each seed draws its own corpus at each size.

import math


rule sweep_search:
    input:
        receipt_of("compile_grammar"),
        filtered=FILTERED,
    output:
        runs="results/grammar/dative/sweep/{search}.{size}.{batch}.tsv",
    resources:
        runtime=60 * math.ceil(GRAMMAR["rounds"] / 5),
    params:
        dative=sweep_design(GRAMMAR),
        user_file=user_file("results/grammar/dative"),
        probes=DATIVE.margins,
        seeds=seeds_in_batch,
        rounds=GRAMMAR["rounds"],
    script:
        "../scripts/grammar_sweep.py"


rule development:
    input:
        runs=SWEEP_FILES,
    output:
        shares="results/grammar/{language}/development.tsv",
    wildcard_constraints:
        language=only_dative(SWEPT),
    localrule: True
    script:
        "../scripts/grammar_development.py"


rule sweep_rivals:
    input:
        receipt_of("compile_grammar"),
        runs=SWEEP_FILES,
        filtered=FILTERED,
    output:
        rows="results/grammar/dative/sweep/rivals.tsv",
    params:
        dative=sweep_design(GRAMMAR),
        user_file=user_file("results/grammar/dative"),
        settings=learner_settings(GRAMMAR, "dative"),
    script:
        "../scripts/grammar_sweep_rivals.py"
