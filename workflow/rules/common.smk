# The checked config, and what the rules of every stage share.

import sys
from contextlib import contextmanager
from pathlib import Path

from snakemake.io import IOFile
from snakemake.utils import update_config

# In a checkout, use the library that lies beside these rules.
sys.path.insert(0, str(Path(workflow.current_basedir.get_path_or_uri(secret_free=True)).parent))

from verblearn import housekeeping, settings
from verblearn.digests import code_digest, file_digest
from verblearn.errors import InputError
from verblearn.paths import PROJECT, RESOURCES
from verblearn.report import contents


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

SEEDS = list(range(config["seeds"]))
ENV = str(PROJECT / "envs" / "verblearn.yaml")

housekeeping.shorten_interpreter_path()
# The first rules of each stage take this file as input: see housekeeping.records_marker.
RECORDS = housekeeping.records_marker()
if workflow.is_main_process:
    RUNNING = housekeeping.clear_stale_lock()


def input_digest(path, key):
    """For params. A file that the workflow makes needs none, and may not exist yet."""
    path = Path(path).expanduser()
    if path.parent.parent == Path("results") and path.stem in ("datives", "verb_counts"):
        return ""
    with plain_errors():
        if not path.is_file():
            raise settings.config_error(key, f"there is no file '{path}'.")
    return file_digest(path)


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


onsuccess:
    if "report_page" in {job.name for job in workflow.dag.jobs}:
        wanted = {str(path) for job in workflow.dag.jobs for path in job.output}
        moved = housekeeping.set_aside(
            wanted, lambda path: workflow.persistence.rule(IOFile(path))
        )
        if moved:
            logger.warning(
                f"Moved {len(moved)} files that this config does not make to results/outdated/."
            )
