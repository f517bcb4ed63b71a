"""The workflow from an installed package, under conda and on clusters, against a local run."""

import shutil
import subprocess
import sys

import pytest

from studies import Study, copy_project
from verblearn.paths import PROJECT

pytestmark = pytest.mark.xdist_group("elsewhere")


def call(*command):
    subprocess.run(command, check=True)


@pytest.fixture(scope="module")
def local_tables(tmp_path_factory):
    study = Study(tmp_path_factory.mktemp("local"))
    study.run()
    return study.tables()


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_package(tmp_path, local_tables, source):
    project, programs = copy_project(tmp_path / "project"), tmp_path / "an env+1/bin"
    call(sys.executable, "-m", "venv", programs.parent)
    pip = [programs / "python", "-m", "pip", "--quiet"]
    if source == "wheel":
        call(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, project)
        (package,) = tmp_path.glob("*.whl")
    else:
        git = ["git", "-C", project, "-c", "user.name=test", "-c", "user.email=test@example.org"]
        for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Test"]):
            call(*git, *step)
        package = f"git+{project.as_uri()}"
    call(*pip, "install", "--no-compile", "--constraint", PROJECT / "requirements.txt", package)
    shutil.rmtree(project)
    call(programs / "verblearn", "init", tmp_path / "a study+1")
    study = Study(tmp_path / "a study+1")
    study.snakemake = [programs / "snakemake"]
    study.run(cores=8)
    assert study.tables() == local_tables


@pytest.mark.conda
def test_conda(study, local_tables):
    assert "Activating conda environment" in study.run("--sdm", "conda")
    assert study.tables() == local_tables


@pytest.mark.slurm
def test_slurm(study, local_tables):
    waits = ["--slurm-init-seconds-before-status-checks=2", "--seconds-between-status-checks=2"]
    printed = study.run("--profile", PROJECT / "profiles/slurm", *waits, cores=None)
    assert "submitted with SLURM jobid" in printed
    assert study.tables() == local_tables


@pytest.mark.slow
def test_generic_submit_command(study, local_tables, monkeypatch):
    """A stand-in for qsub runs each job script at once."""
    qsub = study.folder / "qsub"
    qsub.write_text('#!/bin/bash\necho "$@" >>submitted\nbash "${@: -1}" >&2\necho 1\n')
    qsub.chmod(0o755)
    monkeypatch.setenv("PATH", str(study.folder), prepend=":")
    options = ["--profile", PROJECT / "profiles/cluster", "--seconds-between-status-checks=1"]
    study.run(*options, "results/treebank/latex/accuracy.tex", cores=None)
    assert "ncpus=4:mem=2000mb -l walltime=900" in (study.folder / "submitted").read_text()
    assert study.tables().items() <= local_tables.items()
    assert "treebank/latex/accuracy.tex" in study.tables()
