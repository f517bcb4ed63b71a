"""Bad input, and runs that are killed."""

import os
import shutil
import signal
import subprocess
import time

import pytest

from studies import Study
from verblearn.corpus.sources import SAMPLE


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"treebank": "nowhere"}, "'treebank': there is no file or folder 'nowhere'"),
        ({"counts": {"mine": "nowhere.csv"}}, "'counts.mine': there is no file"),
        ({"verbs": {"transitive": ["go"], "unlabelled": ["Go"]}}, "'go' is also in"),
        ({"corpora": {"Paper": "*"}}, "'corpora': the name 'Paper' is taken"),
        ({"filter": {"joint_gibbs": {"burn_in": 5000}}}, "'filter.joint_gibbs.iterations'"),
        ({"seed": 1}, "Did you mean 'seeds'?"),
    ],
)
def test_a_bad_config_stops_before_any_job(study, config, message):
    study.configure(**config)
    printed = study.run(fails=True)
    assert message in printed
    assert "Traceback" not in printed
    assert not study.results.exists()


def test_a_broken_tree_is_named_on_the_terminal(study):
    shutil.copytree(SAMPLE, study.folder / "trees")
    (study.folder / "trees/z.parsed").write_text("(ROOT (VB go))\n(ROOT (VB go)\n(ROOT (VB go))")
    printed = study.run("results/treebank/tokens.tsv", "--config", "treebank=trees", fails=True)
    assert "trees/z.parsed, line 2: " in printed
    assert "Traceback" not in printed


def test_a_killed_run_on_one_core_resumes_to_the_bytes_of_a_clean_run_on_eight(tmp_path):
    targets = ["results/treebank/accuracy.tsv", "results/grammar/toy/summary.tsv"]
    clean, killed = Study(tmp_path / "clean"), Study(tmp_path / "killed")
    clean.run(*targets, cores=8)
    command = [*killed.snakemake, "--cores=1", *targets]
    with subprocess.Popen(command, cwd=killed.folder, start_new_session=True) as process:
        while process.poll() is None and not list(killed.results.glob("logs/treebank/joint_*")):
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGKILL)
    assert not (killed.folder / targets[0]).exists()
    killed.run(*targets, cores=1)
    assert killed.tables() == clean.tables()


def test_a_live_run_keeps_its_lock(study):
    with subprocess.Popen(
        [*study.snakemake, "--cores=1"], cwd=study.folder, start_new_session=True
    ) as process:
        try:
            while process.poll() is None and not list(study.results.rglob("*.log")):
                time.sleep(0.02)
            assert "cannot be locked" in study.run(fails=True)
        finally:
            os.killpg(process.pid, signal.SIGKILL)
