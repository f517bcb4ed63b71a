"""Which results a run has, according to report/contents.yaml. The Snakefile imports this."""

from collections.abc import Collection, Iterable
from functools import cache
from typing import Any

import yaml

from verblearn.paths import PROJECT

Entry = dict[str, Any]
Part = dict[str, Any]  # a dataset, a language, or a part of the report that stands alone
FOLDERS = {"dataset": "results/{}", "language": "results/grammar/{}"}


@cache
def sections() -> dict[str, list[Entry]]:
    return yaml.load((PROJECT / "workflow/report/contents.yaml").read_bytes(), yaml.CSafeLoader)


@cache
def figures() -> dict[str, Entry]:
    entries = [entry for section in sections().values() for entry in section if "figure" in entry]
    return {
        entry["figure"]: {"module": entry["figure"], "options": {}} | entry for entry in entries
    }


@cache
def tables() -> dict[str, Entry]:
    return {e["table"]: e for section in sections().values() for e in section if "table" in e}


def part(section: str, name: str = "", facts: Collection[str] = ()) -> Part:
    folder = FOLDERS.get(section, "results").format(name)
    return {"section": section, "name": name, "folder": folder, "facts": sorted(facts)}


def entries(part: Part) -> list[Entry]:
    return [e for e in sections()[part["section"]] if set(e.get("needs", ())) <= set(part["facts"])]


def files(parts: Iterable[Part]) -> list[str]:
    return list(
        dict.fromkeys(
            f"{p['folder']}/{name}" for p in parts for e in entries(p) for name in _names(e)
        )
    )


def _names(entry: Entry) -> list[str]:
    if figure := entry.get("figure"):
        tables = [f"{name}.tsv" for name in entry["tables"]]
        return [f"figures/{figure}.png", f"figures/{figure}.pdf", *tables]
    if table := entry.get("table"):
        return [f"{table}.tsv", f"latex/{table}.tex"] if entry.get("latex") else [f"{table}.tsv"]
    return [entry["file"]]
