import os
from pathlib import Path

import pytest
from hypothesis import settings

from studies import Study

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def real_data():
    """The folder that holds childes-treebank/, ud-childes/ and reference/."""
    folder = os.environ.get("VERBLEARN_TEST_DATA")
    if not folder:
        pytest.skip("VERBLEARN_TEST_DATA is not set, so the real corpora are not available")
    return Path(folder).resolve()


@pytest.fixture
def study(tmp_path):
    return Study(tmp_path)
