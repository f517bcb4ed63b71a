# The description-length learner beside its rivals. Its searches are reused, not repeated.


rule rivals:
    input:
        **SEARCHED,
        sweep=rivals_on_the_sweep,
    output:
        **tables_in(LANGUAGE, ["learner_probes", "learners", "learners_by_size"]),
    wildcard_constraints:
        language=one_of(name for name in LANGUAGES if name in PROBED or name == "dative"),
    resources:
        runtime=NETWORK_MINUTES,
    params:
        **PROBES,
        seeds=SEEDS,
        settings=rival_settings,
    script:
        "../scripts/grammar_rivals.py"


rule held_out:
    input:
        receipt_of("compile_grammar"),
        sentences=SENTENCES,
        runs=searches_if_generated,
        filtered=filtered_datives,
    output:
        held_out="results/grammar/{language}/held_out.tsv",
    wildcard_constraints:
        language=one_of(name for name in LANGUAGES if name != "toy"),
    resources:
        runtime=held_out_minutes,
    params:
        language=lambda wildcards: language_of(wildcards).source,
        user_file=user_file(LANGUAGE),
        seeds=SEEDS,
        settings=rival_settings,
    script:
        "../scripts/grammar_held_out.py"


rule ratings:
    input:
        learners=rules.rivals.output.learners,
    output:
        ratings="results/grammar/{language}/rating_correlations.tsv",
    wildcard_constraints:
        language=only_dative(RATINGS in USER_FILES),
    localrule: True
    params:
        user_file=user_file(RATINGS),
    script:
        "../scripts/grammar_ratings.py"
