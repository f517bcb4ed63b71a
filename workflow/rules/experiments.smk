# The studies of networks and of word classes that the talk reviews.


rule agreement:
    input:
        receipt_of("compile_grammar"),
    output:
        agreement="results/agreement.tsv",
    params:
        experiment=GRAMMAR["agreement"],
        settings={"network": GRAMMAR["network"]},
    script:
        "../scripts/grammar_agreement.py"


rule genitives:
    input:
        receipt_of("compile_grammar"),
    output:
        genitives="results/genitives.tsv",
    resources:
        runtime=NETWORK_MINUTES,
    params:
        experiment=GRAMMAR["genitives"],
        settings=learner_settings(GRAMMAR, "genitives"),
    script:
        "../scripts/grammar_genitives.py"


rule word_classes:
    input:
        sentences="results/{dataset}/sentences.tsv",
    output:
        **tables_in("results/{dataset}", ["word_clusters", "cluster_scores", "cluster_tree"]),
    wildcard_constraints:
        dataset="treebank",
    resources:
        mem_mb=2000,
    params:
        clustering=GRAMMAR["clustering"],
    script:
        "../scripts/grammar_word_classes.py"
