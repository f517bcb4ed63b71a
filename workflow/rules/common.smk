"""The checked config, and what the rules of every stage share."""

import sys
from contextlib import contextmanager
from pathlib import Path

from snakemake.utils import update_config

# In a checkout, use the library that lies beside these rules.
sys.path.insert(0, str(Path(workflow.current_basedir.get_path_or_uri(secret_free=True)).parent))

from verblearn import settings
from verblearn.digests import code_digest, file_digest
from verblearn.errors import InputError
from verblearn.paths import PROJECT, RESOURCES


@contextmanager
def plain_errors():
    """Stop before any job starts, with the message alone."""
    try:
        yield
    except InputError as error:
        sys.exit(f"Error: {error}")


def load_config():
    """./config.yaml (or else the shipped one), under whatever the command line sets."""
    own = Path("config.yaml")
    layered = settings.read_config(own if own.exists() else PROJECT / "config.yaml")
    update_config(layered, config)
    return settings.resolve(layered)


with plain_errors():
    config.update(load_config())

ENV = str(PROJECT / "envs" / "verblearn.yaml")

# Snakemake notices changed params only while it has its records. The first rules of each stage
# take this file as input, so that everything is rebuilt if the records are lost.
RECORDS = Path(".snakemake/records-began")
if not RECORDS.exists():
    RECORDS.parent.mkdir(exist_ok=True)
    RECORDS.touch()


def seed_batches(size, seeds=config["seeds"]):
    """Names such as '0-4' and '5-9': one job runs a batch, since one seed is too small a job."""
    return [f"{first}-{min(first + size, seeds) - 1}" for first in range(0, seeds, size)]


def seeds_in_batch(wildcards):
    first, last = map(int, wildcards.batch.split("-"))
    return list(range(first, last + 1))


wildcard_constraints:
    batch=r"\d+-\d+",
