# Names and functions for ../report.smk.

from verblearn.claims.table import files_read

MADE_UP = "made-up sample of model-written trees; no finding can be drawn from it"
FOLDERS = {
    DATASET: {name: f"results/{name}" for name in DATASETS},
    LANGUAGE: {name: f"results/grammar/{name}" for name in LANGUAGES},
    WHOLE_RUN: {"": "results"},
}


def made_up_note(path):
    """The note for a result that comes from the sample, even by way of another result."""
    sources = [
        file.path for folder, file in USER_FILES.items() if Path(path).is_relative_to(folder)
    ]
    from_sample = any(
        Path(source).is_relative_to(f"results/{dataset}")
        for source in [path, *sources]
        for dataset in MADE_UP_DATASETS
    )
    return MADE_UP if from_sample else ""


def is_taken(section, name):
    """Whether a whole run makes this section for the dataset or language of this name."""
    if section == "experiments":
        return config["replication"]
    if section == "comparison":
        return bool(DATASETS)
    return section not in STEPS or is_asked_for(section, name)


def wanted_entries(kind):
    """Each folder of this kind, with each entry that a whole run shows there if the data allow."""
    for name, folder in FOLDERS[kind].items():
        for section in SECTIONS:
            if section.folder != kind or not is_taken(section.name, name):
                continue
            for entry in section.entries:
                if all(is_made(f"{folder}/{file}") for file in entry.reads()):
                    yield folder, entry


@cache
def wanted_in(kind):
    return [
        f"{folder}/{file}"
        for folder, entry in wanted_entries(kind)
        for file in entry.reads() + entry.draws()
    ]


def all_wanted():
    return [path for kind in FOLDERS for path in wanted_in(kind)]


def evidence(wildcards):
    """The claims are tested on the steps that the run takes anyway."""
    taken = {*receipts_for(workflow, all_wanted())}
    return [receipt for receipt in receipts_for(workflow, files_read()) if receipt in taken]


def page_inputs(wildcards):
    claims = ["results/replication.tsv"] if config["replication"] else []
    return receipts_for(workflow, [*all_wanted(), *claims, *expand(SENTENCES, language=LANGUAGES)])


def user_digests(wildcards):
    """Of the files that neither come with verblearn nor are made by a rule."""
    paths = [file.path for file in USER_FILES.values() if not is_made(file.path)]
    return {path: file_digest(path) for path in paths if not Path(path).is_relative_to(RESOURCES)}


def marked_for_snakemakes_report(wildcards):
    """The figures and LaTeX tables that exist, for `snakemake --report`."""
    marked = []
    for kind in FOLDERS:
        for folder, entry in wanted_entries(kind):
            for file in entry.draws():
                if Path(folder, file).is_file() and not file.endswith(".pdf"):
                    labels = {"result": Path(file).name, "caption": entry.caption}
                    marked.append(report(f"{folder}/{file}", category=folder, labels=labels))
    return marked
