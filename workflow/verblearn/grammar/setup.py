"""The config's languages, and the searches that each needs. The Snakefile imports this."""

from typing import Any, NamedTuple

from verblearn.paths import RESOURCES
from verblearn.settings import check_names, config_error


class Language(NamedTuple):
    key: str  # in the config
    source: dict[str, Any]  # all that decides its sentences
    file: str
    probes: list[str]
    margins: list[str]
    judging_searches: list[str]
    compared_searches: list[str]


def languages(settings: dict[str, Any]) -> dict[str, Language]:
    own = {f"grammar.languages[{n}]": entry for n, entry in enumerate(settings["languages"], 1)}
    check_names({f"{key}.name": [entry["name"]] for key, entry in own.items()}, ["toy", "dative"])
    for key, entry in own.items():
        if bool(entry["sentences"]) == bool(entry["pcfg"]):
            raise config_error(key, "give either 'sentences' or 'pcfg'.")
    dative = settings["dative"]
    if min([dative["size"], *settings["development"]["sizes"]]) <= len(dative["extra_sentences"]):
        raise config_error(
            "grammar.dative.extra_sentences", "they fill a whole corpus. Raise its size."
        )
    verbs = [entry["verb"].lower() for entry in dative["verbs"]]
    for verb in (verb for verb in verbs if verbs.count(verb) > 1):
        raise config_error("grammar.dative.verbs", f"'{verb}' is listed twice.")

    toy = {"name": "toy", "sentences": str(RESOURCES / "toy.txt"), "probes": [], "margins": []}
    entries = {"grammar": toy, "grammar.dative": dative | {"name": "dative"}} | own
    return {
        entry["name"]: _language(key, entry, settings, key in own) for key, entry in entries.items()
    }


def _language(key: str, entry: dict[str, Any], settings: dict[str, Any], own: bool) -> Language:
    main, compare = settings["search"], settings["compare_searches"] and not own
    return Language(
        key,
        {name: value for name, value in entry.items() if name not in ("probes", "margins")},
        entry.get("sentences") or entry.get("pcfg") or entry.get("table") or "",
        entry["probes"],
        entry["margins"],
        judging_searches=[main, "no_unary"] if entry["margins"] else [main],
        compared_searches=["default", "talk"] if compare else [main],
    )
