"""When a language's faults are found, and what an edit to it repeats."""

import subprocess

import pytest

DATIVES = "results/treebank/datives.tsv"
JUDGEMENTS = "results/grammar/dative/judgements.tsv"


def test_a_slip_in_a_language_stops_the_run_before_any_job(study):
    (study.folder / "mine.pcfg").write_text("S -> 'owls' V\nV -> 'hoot' |\n")
    language = {"name": "mine", "pcfg": "mine.pcfg", "margins": ["owls swim"]}
    study.configure(grammar={"languages": [language]})
    assert "mine.pcfg, line 2" in study.run(fails=True)
    (study.folder / "mine.pcfg").write_text("S -> 'owls' V\nV -> 'hoot'\n")
    assert "the word 'swim'" in study.run(fails=True)
    assert not study.tables()


def test_probes_of_a_corpus_that_the_workflow_makes(study):
    dative = {"table": DATIVES, "size": 30, "margins": ["John yodel Sam a painting"]}
    study.configure(grammar={"dative": dative, "development": {"sizes": [20]}})
    assert "the word 'yodel'" in study.run(JUDGEMENTS, "--keep-going", fails=True)
    assert not list(study.results.glob("grammar/dative/*/*.tsv"))

    study.configure(grammar={"dative": {"margins": ["a painting to Sam"]}})
    study.run(JUDGEMENTS)
    sentences = study.table("grammar/dative/sentences").sentence
    assert len(sentences) == 30 and not sentences.str.contains(" sent ").any()
    searched = {p: p.stat().st_mtime_ns for p in study.results.glob("grammar/dative/searches/*")}
    study.configure(grammar={"dative": {"probes": ["Sam John"]}})
    study.run(JUDGEMENTS)
    assert "Sam John" in list(study.table("grammar/dative/judgements").sentence)
    assert searched and searched == {path: path.stat().st_mtime_ns for path in searched}


def test_the_size_and_seed_of_the_dative_corpus_leave_the_sweep_alone(study):
    sweep = "results/grammar/dative/development.tsv"
    study.configure(grammar={"development": {"sizes": [20]}})
    study.run(sweep)
    study.configure(grammar={"dative": {"size": 90, "seed": 5}})
    assert not study.pending(sweep)
    study.configure(grammar={"dative": {"noun_phrases": ["John", "Sam", "a painting"]}})
    assert study.pending(sweep)


@pytest.mark.slow
def test_datives_from_a_table_with_noise_and_ratings(study):
    counts = (
        "verb,double_object,to_dative\nhand,50,40\nmutter,1,60\nowe,40,0\nshout,0,30\ntoss,9,20\n"
    )
    (study.folder / "counts.csv").write_text(counts)
    (study.folder / "ratings.csv").write_text(
        "verb,rating\nhand,5\nmutter,1\nowe,9\nshout,2\ntoss,4"
    )
    dative = {"table": "counts.csv", "ratings": "ratings.csv", "size": "all", "margins": []}
    study.configure(replication=False, grammar={"dative": dative})
    printed = study.run("results/grammar/dative/rating_correlations.tsv")
    assert "mutter in the double object" in printed
    mutter = study.table("grammar/dative/learners").query("verb == 'mutter'").set_index("learner")
    assert set(mutter.double_object_heard) == {0} and len(mutter) == 3
    assert mutter.restricted_to["description_length"] == "to-dative"
    assert (study.table("grammar/dative/rating_correlations").rho > 0.7).all()

    study.configure(grammar={"dative": {"filter": False}})
    study.run("results/grammar/dative/sentences.tsv")
    mutters = study.table("grammar/dative/sentences").query("sentence.str.contains('mutter')")
    assert (~mutters.sentence.str.contains(" to ")).sum() == 1


@pytest.mark.slow
def test_a_caveat_on_a_table_of_datives_reaches_all_that_is_shown_of_its_grammar(study):
    rows = [f"{counts},parsed by a program" for counts in ("hand,9,8", "mutter,0,9", "owe,7,0")]
    (study.folder / "counts.csv").write_text(
        "\n".join(["verb,double_object,to_dative,caveat", *rows])
    )
    dative = {"table": "counts.csv", "size": "all", "margins": []}
    study.configure(replication=False, grammar={"dative": dative})
    study.run()
    folder = study.results / "grammar/dative"
    texts = [path.read_text() for path in [*folder.glob("latex/*"), study.results / "report.html"]]
    texts += [
        subprocess.check_output(["pdftotext", path, "-"], text=True)
        for path in folder.glob("figures/*.pdf")
    ]
    assert len(texts) > 8 and all("parsed by a program" in text.lower() for text in texts)


def test_learners_on_a_file_of_sentences(study):
    (study.folder / "mine.txt").write_text("owls hoot\nnewts swim\n" * 20)
    language = {"name": "mine", "sentences": "mine.txt", "probes": ["owls hoot", "hoot owls"]}
    study.configure(grammar={"languages": [language]})
    study.run("results/grammar/mine/held_out.tsv", "results/grammar/mine/learner_probes.tsv")
    held_out = study.table("grammar/mine/held_out")
    assert list(held_out.learner) == ["description_length", "network"]
    assert held_out.bits_per_sentence.between(0.8, 1.5).all()  # one bit chooses the sentence
    chances = study.table("grammar/mine/learner_probes").probability
    assert (chances[:2] > 0.4).all() and (chances[2:] < 0.01).all()
