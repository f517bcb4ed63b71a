import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from hypothesis import settings

from verblearn.paths import PROJECT

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def real_data():
    """The folder that holds childes-treebank/, ud-childes/ and reference/."""
    folder = os.environ.get("VERBLEARN_TEST_DATA")
    if not folder:
        pytest.skip("VERBLEARN_TEST_DATA is not set, so the real corpora are not available")
    return Path(folder).resolve()


class Study:
    """A folder in which a test runs the workflow."""

    def __init__(self, folder, project=PROJECT):
        self.folder, self.project = folder, project
        self.results = folder / "results"

    def configure(self, **config):
        (self.folder / "config.yaml").write_text(yaml.safe_dump(config), encoding="utf-8")

    def command(self, *arguments, cores=2):
        snakefile = self.project / "Snakefile"
        return [sys.executable, "-m", "snakemake", "-s", snakefile, f"-c{cores}", *arguments]

    def run(self, *arguments, cores=2, fails=False):
        """Run Snakemake and return all that it printed."""
        done = subprocess.run(
            self.command(*arguments, cores=cores),
            cwd=self.folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert (done.returncode != 0) == fails, done.stdout
        return done.stdout


@pytest.fixture
def study(tmp_path):
    return Study(tmp_path)
