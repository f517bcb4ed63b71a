# Names and functions for ../filter.smk.

from verblearn.contents.analyses import ANALYSES
from verblearn.contents.sections import analysis_steps
from verblearn.filter.models.table import MODELS, check_settings
from verblearn.table2 import PUBLISHED_ORACLE

with plain_errors():
    check_settings(config["filter"])
    for name in config["filter"]["sampler_checks_on"]:
        # `paper` is the default, and `replication: false` leaves that dataset out.
        if name not in DATASETS and name != "paper":
            raise settings.config_error(
                "filter.sampler_checks_on", f"'{name}' is not one of {', '.join(DATASETS)}."
            )

CHOSEN_MODELS = config["filter"]["models"]
SAMPLERS = [name for name in CHOSEN_MODELS if MODELS[name].sampled]
FITS_NEED_TOKENS = any(MODELS[name].needs_tokens for name in CHOSEN_MODELS)
STEPS = analysis_steps(config["analyses"])
# So that no model is fitted twice, these run in the job that has the fits.
WITH_THE_FIT = [name for name in STEPS.get("analyses", []) if ANALYSES[name].needs_fits]
ANALYSIS_JOBS = {
    step: [name for name in names if name not in WITH_THE_FIT] for step, names in STEPS.items()
}
FIT_TABLES = [
    *("verb_posteriors", "parameters", "parameter_densities", "accuracy", "confusion"),
    *("convergence", "traces", "model_checks", "paired_tests", "verb_reasons", "boundaries"),
    *("gap_probabilities", "gap_scores"),
    *(table for model in MODELS.values() for table in model.makes),
    *(table for name in WITH_THE_FIT for table in ANALYSES[name].makes),
]


def filter_settings(*keys):
    """Only the keys that a rule reads, so that editing another does not rerun it."""
    return {key: config["filter"][key] for key in ("priors", *keys) if key in config["filter"]}


def settings_of(names):
    return [key for name in names for key in ANALYSES[name].settings]


def fit_settings(wildcards):
    # The checks of fit use per_verb, and the paired tests binomial_test, even if they are not chosen.
    keys = ["models", "per_verb", "binomial_test", *CHOSEN_MODELS]
    chosen = filter_settings(*keys, *settings_of(WITH_THE_FIT))
    if wildcards.dataset == "paper" and not chosen.get("oracle"):
        chosen["oracle"] = list(PUBLISHED_ORACLE)
    return chosen


def chain_files(kind):
    pattern = f"results/{{{{dataset}}}}/chains/{{model}}.{{batch}}.{kind}.tsv"
    return expand(pattern, model=SAMPLERS, batch=seed_batches(10))


def tokens_if(needed):
    """For `input`: the dataset's token table, if it has one and it is needed."""
    return lambda wildcards: (
        [f"results/{wildcards.dataset}/tokens.tsv"]
        if needed and wildcards.dataset in TREE_DATASETS
        else []
    )


def needs_tokens(names):
    """Whether any of these analyses does, or a model that it fits."""
    return any(
        ANALYSES[name].needs_tokens or (ANALYSES[name].needs_fits and FITS_NEED_TOKENS)
        for name in names
    )


def applying(names):
    """For `params`: those of these analyses that apply to the dataset."""
    return lambda wildcards: [
        name
        for name in names
        if (wildcards.dataset in TREE_DATASETS or not ANALYSES[name].needs_tokens)
        and (wildcards.dataset == "paper" or not ANALYSES[name].only_on_paper)
    ]


def analyses_with_the_fit(wildcards):
    return applying(WITH_THE_FIT)(wildcards) if is_asked_for("analyses", wildcards.dataset) else []


def is_asked_for(step, dataset):
    """Whether a whole run takes this step of analyses on this dataset."""
    if step == "sampler_checks" and config["analyses"]["sampler_checks"]:
        return dataset in config["filter"]["sampler_checks_on"]
    return step == "analyses" and not made_up_note(f"results/{dataset}")
