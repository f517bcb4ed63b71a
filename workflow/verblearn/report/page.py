"""The report: one HTML page that needs no other file and no network."""

import base64
import platform
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any

import jinja2
import numpy as np
import pandas as pd
import yaml

from verblearn.paths import PROJECT
from verblearn.report import findings
from verblearn.report.contents import Entry, Part, entries
from verblearn.report.display import display
from verblearn.tables import read_table

EXAMPLES = 10
PACKAGES = (
    "verblearn snakemake nltk lemminflect conllu numpy scipy numba pandas matplotlib arviz-stats"
)
FINDINGS = {"dataset": findings.dataset_findings, "language": findings.language_findings}
FILE_COLUMNS = {
    "file": "File",
    "status": "Status",
    "reason": "Why",
    **{
        name: [name.replace("_", " ").capitalize(), ",.0f"]
        for name in ("trees", "words", "oddities", "other_speakers")
    },
    "sha256": "SHA-256",
}


def render(parts: list[Part], settings: dict[str, Any], digests: dict[str, str]) -> str:
    claims = read_table("results/replication.tsv")
    sections = [
        part
        | {"findings": FINDINGS.get(part["section"], lambda _: [])(part)}
        | {"blocks": [_block(part, entry) for entry in entries(part) if "title" in entry]}
        for part in parts
    ]
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(PROJECT / "workflow" / "report"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template("page.html").render(
        claims=claims,
        tallies=findings.replication_findings(claims),
        sections=sections,
        config=yaml.safe_dump(
            settings, sort_keys=False, allow_unicode=True, default_flow_style=None
        ),
        versions={"Python": platform.python_version()}
        | {name: _version(name) for name in PACKAGES.split()},
        files=display(read_table("results/treebank/files.tsv"), {"columns": FILE_COLUMNS}),
        digests=digests,
    )


def _block(part: Part, entry: Entry) -> dict[str, Any]:
    folder = Path(part["folder"])
    if "figure" in entry:
        path = folder / "figures" / f"{entry['figure']}.png"
        return entry | {"path": path, "image": base64.b64encode(path.read_bytes()).decode()}
    if "file" in entry:
        return entry | {
            "path": folder / entry["file"],
            "text": (folder / entry["file"]).read_text("utf-8"),
        }
    path = folder / f"{entry['table']}.tsv"
    table = read_table(path)
    verbs = _verbs(part, table) if entry["table"] == "verb_counts" else None
    return entry | {"path": path, "shown": display(table, entry), "verbs": verbs}


def _verbs(part: Part, counts: pd.DataFrame) -> list[dict[str, Any]]:
    """The counts with joint_exact's verdicts and, for trees, the sentences behind each count."""
    posteriors = read_table(f"{part['folder']}/verb_posteriors.tsv")
    exact = posteriors[posteriors.model == "joint_exact"].set_index("verb")
    probability = exact.filter(regex="^p_").max(axis=1)
    uses = {}
    if "trees" in part["facts"]:
        tokens = read_table(f"{part['folder']}/tokens.tsv")
        uses = dict(iter(tokens[tokens.verb.isin(counts.verb)].groupby("verb")))
    rows = counts.to_dict("records")
    for row in rows:
        row |= {
            "predicted": exact.predicted.get(row["verb"], "no tokens"),
            "probability": probability.get(row["verb"]),
        }
        if (own := uses.get(row["verb"])) is not None:
            groups = {"all": own, "with": own[own.has_object], "without": own[~own.has_object]}
            row["examples"] = {name: _spread(group) for name, group in groups.items()}
    return rows


def _spread(tokens: pd.DataFrame) -> list[Any]:
    """Evenly through the corpus, since neighbouring sentences repeat one another."""
    places = np.linspace(0, len(tokens) - 1, min(EXAMPLES, len(tokens))).round().astype(int)
    return list(tokens.iloc[places].itertuples())


def _version(package: str) -> str:
    try:
        return version(package)
    except PackageNotFoundError:  # as for verblearn itself inside a conda environment
        return "not installed as a package"
