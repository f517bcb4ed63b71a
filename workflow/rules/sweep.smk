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
        receipt_of("compile_grammar"),
        runs=SWEEP_FILES,
        filtered=FILTERED,
    output:
        shares="results/grammar/{language}/development.tsv",
        rivals="results/grammar/{language}/sweep/rivals.tsv",
    wildcard_constraints:
        language=only_dative(SWEPT),
    resources:
        runtime=NETWORK_MINUTES,
    params:
        dative=sweep_design(GRAMMAR),
        user_file=user_file(LANGUAGE),
        settings=rival_settings,
    script:
        "../scripts/grammar_development.py"
