"""The config → the sources to read and the datasets to make of them. Importing this is cheap."""

import hashlib
import re
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from verblearn.corpus import sources
from verblearn.corpus.children import children_in
from verblearn.corpus.config import ReadingConfig, reading_config
from verblearn.corpus.contents import CorpusFile
from verblearn.corpus.download import download_path
from verblearn.corpus.verb_lists import gold_classes
from verblearn.errors import InputError
from verblearn.paths import RESOURCES
from verblearn.settings import config_error, has_own_datives, missing_path
from verblearn.text import fold


@dataclass(frozen=True)
class Source:
    """A file, folder or archive. It is read once, however many datasets draw on it."""

    path: Path
    url: str  # where it is fetched from, if anywhere
    settings: ReadingConfig  # as they apply to this source
    files: list[CorpusFile]  # empty for a URL, which may not be fetched yet

    @property
    def made_up(self) -> bool:
        return self.path.resolve().is_relative_to(RESOURCES)


@dataclass(frozen=True)
class Part:
    """Which of its sources' utterances a dataset holds. An empty list rules out nothing."""

    key: str  # where the config describes it
    files: list[str] = field(default_factory=list)  # patterns
    ages: list[int] = field(default_factory=list)  # months: from the first up to the second
    children: list[str] = field(default_factory=list)
    written: bool = False


@dataclass(frozen=True)
class Dataset:
    entry: str  # its name in `corpora`, which the parts of a split share
    sources: list[str]  # keys of Plan.sources
    part: Part
    verbs: dict[str, str]  # verb → gold class, unless they come from a table
    verb_table: str = ""
    verbs_key: str = "verbs"  # where the config gives them


class Plan:
    """The `datasets` that are counted from corpora, each with its name, and their `sources`."""

    def __init__(self, config: dict[str, Any]) -> None:
        self.sources: dict[str, Source] = {}
        self.datasets: list[tuple[str, Dataset]] = []
        entries = {name: _as_mapping(entry) for name, entry in config["corpora"].items()}
        reading = reading_config(config)
        treebank = self._add_sources("treebank", config["treebank"], reading)
        whole = Dataset("treebank", treebank, Part("treebank"), {})
        whole = _with_verbs(whole, "verbs", config["verbs"])

        if config["replication"] or not self.is_made_up(whole) or _needs_treebank(config):
            self.datasets.append(("treebank", whole))
        for name, entry in entries.items():
            dataset = self._from_entry(name, entry, whole, reading)
            self.datasets += self._split(dataset, entry.get("split"))

    def is_made_up(self, dataset: Dataset) -> bool:
        return any(self.sources[name].made_up for name in dataset.sources)

    def _from_entry(
        self, name: str, entry: dict[str, Any], whole: Dataset, reading: ReadingConfig
    ) -> Dataset:
        key = f"corpora.{name}"
        part = Part(
            key,
            files=_as_list(entry.get("files", [])),
            ages=_months(f"{key}.ages", entry.get("ages", [])),
            children=_as_list(entry.get("children", [])),
            written=entry.get("written", False),
        )
        dataset = replace(whole, entry=name, part=part)
        if "source" in entry:
            # The top-level selection and checksum describe the treebank alone.
            own = reading | {"selection": "all", "checksum": entry.get("checksum", "")}
            names = self._add_sources(f"{key}.source", entry["source"], own)
            dataset = replace(dataset, sources=names)
        elif "checksum" in entry:
            raise config_error(f"{key}.checksum", "it needs a 'source' beside it.")
        if entry["verbs"] is not None:
            dataset = _with_verbs(dataset, f"{key}.verbs", entry["verbs"])
        return dataset

    def _add_sources(self, key: str, given: str | list[str], settings: ReadingConfig) -> list[str]:
        places = list(dict.fromkeys(_as_list(given)))
        if settings["checksum"] and len(places) > 1:
            raise config_error(key, "a checksum is that of one file, but this lists several.")
        names = list(dict.fromkeys(self._add_source(key, place, settings) for place in places))
        if len({self.sources[name].made_up for name in names}) > 1:
            raise config_error(key, "the made-up sample cannot be counted together with real data.")
        return names

    def _add_source(self, key: str, place: str, settings: ReadingConfig) -> str:
        url = place if sources.is_url(place) else ""
        try:
            path = download_path(url) if url else sources.local_path(place)
        except InputError:
            raise missing_path(key, place, "file or folder") from None
        identity = repr([str(path), settings["selection"], settings["checksum"]])
        name = f"{_folder_name(path.stem)}-{hashlib.sha256(identity.encode()).hexdigest()[:8]}"
        if name not in self.sources:
            files = [] if url else sources.list_files(path, settings)
            self.sources[name] = Source(path, url, settings, files)
        return name

    def _split(self, dataset: Dataset, split: str | list[str] | None) -> list[tuple[str, Dataset]]:
        """The datasets that an entry stands for, each with its name."""
        key, part = f"{dataset.part.key}.split", dataset.part
        if split is None:
            return [(dataset.entry, dataset)]
        if split == "child":
            parts = {
                _folder_name(child): replace(part, children=[child])
                for child in part.children or self._children(key, dataset)
            }
        elif part.ages:
            raise config_error(key, "its ages take the place of 'ages'. Delete one of the two.")
        else:
            bands = pairwise(_months(key, _as_list(split)))
            parts = {f"{start}-{end}": replace(part, ages=[start, end]) for start, end in bands}
        return [(f"{dataset.entry}-{end}", replace(dataset, part=p)) for end, p in parts.items()]

    def _children(self, key: str, dataset: Dataset) -> list[str]:
        """The target children that the headers of the dataset's files name."""
        spellings: dict[str, str] = {}
        folders: dict[str, str] = {}
        for name, file in self._files(key, dataset).items():
            folder = name.partition("/")[0] if "/" in name else ""
            for child in sorted(children_in(file)):
                spellings.setdefault(fold(child), child)
                if folders.setdefault(fold(child), folder) != folder:
                    raise config_error(
                        key,
                        f"'{folders[fold(child)]}' and '{folder}' both have a child called "
                        f"{child}. If they are two children, give each folder an entry with "
                        "'files'. If not, list the names under 'children'.",
                    )
        if not spellings:
            raise config_error(
                key,
                "no file of this entry names a target child. Give each child an entry with the "
                'pattern of its files, such as {child1: {files: "01*"}}.',
            )
        return sorted(spellings.values())

    def _files(self, key: str, dataset: Dataset) -> dict[str, CorpusFile]:
        """The dataset's files, by the names that its file table will give them."""
        files = {}
        for source_name, label in zip(dataset.sources, self.labels(dataset), strict=True):
            source = self.sources[source_name]
            if source.url:
                raise config_error(key, "download the source first, and give its path.")
            for file in source.files:
                name = name_among(label, file.name) if len(dataset.sources) > 1 else file.name
                if not file.left_out and sources.matches(name, dataset.part.files or ["*"]):
                    files[name] = file
        return files

    def labels(self, dataset: Dataset) -> list[str]:
        """What each of the dataset's sources is called in the names of its files."""
        return source_labels([self.sources[name].path for name in dataset.sources])


def source_labels(paths: list[Path]) -> list[str]:
    """Each source's own name, less '.zip', and numbered if an earlier one has it too."""
    labels: list[str] = []
    for number, path in enumerate(paths, start=1):
        label = re.sub(r"(?i)\.zip$", "", path.name or path.resolve().name)
        labels.append(f"{label}-{number}" if label in labels else label)
    return labels


def name_among(label: str, file: str) -> str:
    """A file's name among several sources: Brown/Adam/adam01.cha, or a lone file's own name."""
    return file if file == label else f"{label}/{file}"


def _needs_treebank(config: dict[str, Any]) -> bool:
    """Whether the study has no data of its own, or names a result of the treebank as an input."""
    grammar = config["grammar"]
    own = [
        *config["counts"].values(),
        *(language["sentences"] or language["pcfg"] for language in grammar["languages"]),
        *([grammar["dative"]["table"]] if has_own_datives(grammar) else []),
    ]
    for entry in map(_as_mapping, config["corpora"].values()):
        own += _as_list(entry.get("source", []))
    results = Path("results/treebank").resolve()
    return not own or any(Path(path).resolve().is_relative_to(results) for path in own)


def _as_mapping(entry: str | list[str] | dict[str, Any]) -> dict[str, Any]:
    return entry if isinstance(entry, dict) else {"files": entry, "verbs": None}


def _as_list(given: str | list[str]) -> list[str]:
    return [given] if isinstance(given, str) else given


def _folder_name(text: str) -> str:
    return re.sub(r"[^\w-]+", "_", text)


def _with_verbs(dataset: Dataset, key: str, verbs: str | dict[str, list[str]] | None) -> Dataset:
    if isinstance(verbs, str):
        return replace(dataset, verbs={}, verb_table=verbs, verbs_key=key)
    return replace(dataset, verbs=gold_classes(verbs, key), verb_table="", verbs_key=key)


def _months(key: str, ages: list[str]) -> list[int]:
    """Each age is a number of months, or years and months as in '2;6'."""
    months = []
    for age in ages:
        years, semicolon, rest = age.partition(";")
        months.append(12 * int(years) + int(rest or 0) if semicolon else int(age))
    if months != sorted(set(months)):
        raise config_error(key, "each age must be higher than the one before it.")
    return months
