# The checked config, and what the rules of every stage share.

import sys
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

# In a checkout, use the library that lies beside these rules.
sys.path.insert(0, str(Path(workflow.current_basedir.get_path_or_uri(secret_free=True)).parent))

from support import startup, terminal, tidying
from support.receipts import add_log_and_conda, add_receipt, receipt_of, receipts_for
from verblearn import settings
from verblearn.contents.sections import DATASET, LANGUAGE, WHOLE_RUN, all_sections
from verblearn.digests import file_digest
from verblearn.errors import InputError
from verblearn.paths import RESOURCES


@contextmanager
def plain_errors():
    """Stop before any job starts, with the message alone."""
    try:
        yield
    except InputError as error:
        sys.exit(f"Error: {error}")


with plain_errors():
    config.update(startup.load_config(workflow))
startup.shorten_interpreter_path()

SECTIONS = all_sections(config["analyses"])
SEEDS = list(range(config["seeds"]))


class UserFile(NamedTuple):
    key: str  # where the config names it
    path: str


# By the folder of results that is made from each. finish.smk checks them.
USER_FILES = {}


def add_user_file(folder, key, path):
    """It may be another of this workflow's results, so spell its path as the rules do."""
    path = Path(path).expanduser()
    results, parent = Path("results").resolve(), path.parent.resolve()
    if parent.is_relative_to(results):
        path = Path("results", parent.relative_to(results), path.name)
    USER_FILES[folder] = UserFile(key, str(path))


def user_file(folder):
    """For the param `user_file`: the path of the user's file behind this folder, or ''."""

    def path(wildcards):
        file = USER_FILES.get(folder.format(**wildcards))
        return file.path if file else ""

    return path


def is_made(path):
    return bool(receipts_for(workflow, [path]))


def receipts(*patterns):
    """For `input`: files that the job can do without. `job.results()` has those that were made."""
    return lambda wildcards: receipts_for(workflow, [p.format(**wildcards) for p in patterns])


def tables_in(folder, names):
    """For `output`: a table of each name."""
    return {name: f"{folder}/{name}.tsv" for name in names}


def one_of(names):
    """A wildcard constraint."""
    return "|".join(names) or "(?!)"


def seed_batches(size):
    """Names such as '0-4' and '5-9': one job runs a batch, since one seed is too small a job."""
    seeds = config["seeds"]
    return [f"{first}-{min(first + size, seeds) - 1}" for first in range(0, seeds, size)]


def seeds_in_batch(wildcards):
    first, last = map(int, wildcards.batch.split("-"))
    return list(range(first, last + 1))


wildcard_constraints:
    batch=r"\d+-\d+",
