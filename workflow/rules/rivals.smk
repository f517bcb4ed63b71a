# The description-length learner beside its rivals. Its searches are reused, not repeated.


rule learner_probes:
    input:
        receipt_of("compile_grammar"),
        sentences="results/grammar/{language}/sentences.tsv",
        runs=free_and_held_files,
    output:
        probes="results/grammar/{language}/learner_probes.tsv",
    wildcard_constraints:
        language=one_of(PROBED),
    params:
        sentences=probe_sentences,
        key=lambda wildcards: LANGUAGES[wildcards.language].key,
        seeds=SEEDS,
        settings=rival_settings,
    script:
        "../scripts/grammar_probes.py"


rule held_out:
    input:
        receipt_of("compile_grammar"),
        sentences="results/grammar/{language}/sentences.tsv",
        runs=searches_if_generated,
        filtered=filtered_datives,
    output:
        held_out="results/grammar/{language}/held_out.tsv",
    wildcard_constraints:
        language=one_of(name for name in LANGUAGES if name != "toy"),
    resources:
        runtime=held_out_minutes,
    params:
        language=lambda wildcards: LANGUAGES[wildcards.language].source,
        user_file=user_file(LANGUAGE),
        seeds=SEEDS,
        settings=rival_settings,
    script:
        "../scripts/grammar_held_out.py"


rule dative_rivals:
    input:
        receipt_of("compile_grammar"),
        sentences="results/grammar/{language}/sentences.tsv",
        runs=free_and_held_files,
        sweep=rules.sweep_rivals.output if SWEPT else [],
    output:
        learners="results/grammar/{language}/learners.tsv",
        by_size="results/grammar/{language}/learners_by_size.tsv",
    wildcard_constraints:
        language=only_dative(),
    params:
        margins=DATIVE.margins,
        seeds=SEEDS,
        settings=rival_settings,
    script:
        "../scripts/grammar_dative_rivals.py"


rule ratings:
    input:
        learners=rules.dative_rivals.output.learners,
    output:
        ratings="results/grammar/{language}/rating_correlations.tsv",
    wildcard_constraints:
        language=only_dative(RATINGS in USER_FILES),
    localrule: True
    params:
        user_file=user_file(RATINGS),
    script:
        "../scripts/grammar_ratings.py"
