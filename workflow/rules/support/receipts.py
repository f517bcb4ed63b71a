"""Receipts, by which no result goes stale and a job may leave out what does not apply.

Each job writes a receipt with the digests of the files that it made, and a fingerprint of its code
and params. The job is run again whenever its receipt no longer matches.

Snakemake wants every output that a rule declares. So one that does not apply, such as accuracy.tsv
without gold classes, is an empty file until the run ends, and the receipt omits it. A job that can
do without some of its inputs asks for their receipts.
"""

import hashlib
import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from support.code_digest import code_digest
from verblearn.digests import file_digest
from verblearn.paths import PROJECT

FOLDER = ".snakemake/verblearn"


def receipt_of(rule_name: str, wildcards: dict[str, str] | None = None) -> str:
    values = [value for _, value in sorted((wildcards or {}).items())]
    return "/".join([FOLDER, rule_name, *values, "receipt.json"])


def receipts_for(workflow: Any, paths: Iterable[str]) -> list[str]:
    """The receipts of the jobs that make these paths. A path that no rule makes has none."""
    found = []
    for path in dict.fromkeys(paths):
        for rule in workflow.rules:
            if rule.is_producer(path):
                found.append(receipt_of(rule.name, rule.get_wildcards(path)))
    return list(dict.fromkeys(found))


def read_receipt(path: str) -> dict[str, Any]:
    """Empty if there is none that can be read."""
    try:
        return json.loads(Path(path).read_bytes())
    except (OSError, ValueError):
        return {}


def add_log_and_conda(workflow: Any, rule: Any) -> None:
    """A job's log is results/logs/RULE.log or, with wildcards, such as logs/fit/paper.log."""
    wildcards = ".".join(f"{{{name}}}" for name in sorted(rule.wildcard_names, reverse=True))
    rule.log_modifier = workflow.modifier.path_modifier
    rule.set_log(f"{Path('results/logs', rule.name, wildcards)}.log")
    rule.conda_env = str(PROJECT / "envs" / "verblearn.yaml")


def add_receipt(workflow: Any, rule: Any, note_for: Callable[[str], str]) -> None:
    """Give a rule the output `receipt`, and the params `fingerprint` and `note`.

    If it has the param `user_file`, its jobs follow that file: they wait for the job that makes it
    or, if there is none, run again when its content changes.
    `note_for` gives the note that an output of some path must carry.
    """
    script = Path(str(rule.basedir.get_path_or_uri(secret_free=True)), rule.script)
    own_outputs, own_params = list(rule.output), list(rule.params)

    def outputs(wildcards: Any) -> list[str]:
        return [str(output.apply_wildcards(wildcards)) for output in own_outputs]

    def note(wildcards: Any) -> str:
        return note_for(outputs(wildcards)[0]) if own_outputs else ""

    def user_files(wildcards: Any) -> list[str]:
        path = rule.params.user_file(wildcards) if rule.params.get("user_file") else ""
        return [path] if path else []

    def fingerprint(wildcards: Any) -> str:
        params = [param(wildcards) if callable(param) else param for param in own_params]
        given = [path for path in user_files(wildcards) if not receipts_for(workflow, [path])]
        digests = [code_digest(script), *map(file_digest, given)]
        parts = [digests, params, note(wildcards), outputs(wildcards)]
        return hashlib.sha256(repr(parts).encode()).hexdigest()

    def counts(output: str) -> bool:
        """A killed run leaves its empty outputs, which matter only if they are asked for."""
        if not Path(output).is_file():
            return False
        return Path(output).stat().st_size > 0 or output in workflow.dag.targetfiles

    def rerun_if_stale(wildcards: Any) -> list[str]:
        """An input function, since those are called just before Snakemake decides."""
        if workflow.is_main_process:
            path = receipt_of(rule.name, dict(wildcards.items()))
            receipt = read_receipt(path)
            files = {name: file_digest(name) for name in outputs(wildcards) if counts(name)}
            if receipt.get("fingerprint") != fingerprint(wildcards) or receipt["files"] != files:
                workflow.dag.forcefiles.add(path)
        return receipts_for(workflow, user_files(wildcards))

    patterns = {name: f"{{{name}}}" for name in rule.wildcard_names}
    rule.input_modifier = rule.output_modifier = workflow.modifier.path_modifier
    rule.set_output(receipt=receipt_of(rule.name, patterns))
    rule.set_params(fingerprint=fingerprint, note=note)
    rule.set_input(rerun_if_stale)
