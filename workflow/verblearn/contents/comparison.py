"""What is shown of the datasets side by side."""

from verblearn.contents.entries import Column, Entry, Figure, Table, with_interval
from verblearn.figures import dataset_comparison

ESTIMATES = [
    *with_interval("epsilon", "ε", ".3f"),
    *with_interval("delta", "δ", ".3f"),
    Column("total", "Accuracy", ".2f"),
    Column("total_chance", "Chance accuracy", ".2f"),
    *with_interval("balanced", "Balanced", ".2f"),
    Column("balanced_chance", "Chance balanced", ".2f"),
    Column("per_verb_balanced", "Balanced, per_verb", ".2f"),
    Column("no_filter_balanced", "Balanced, no_filter", ".2f"),
]
ON_ACCURACY = (
    "Accuracy is over the labelled verbs that were heard, and chance is what giving them all the "
    "commonest class would score."
)

COMPARISON: list[Entry] = [
    Figure(dataset_comparison, ["dataset_comparison"]),
    Table(
        "dataset_comparison",
        "Results by dataset",
        "The exact joint model on each dataset, with 95% intervals, and the balanced accuracy of "
        f"per_verb and no_filter. {ON_ACCURACY}",
        [
            Column("dataset", "Dataset"),
            Column("verbs", "Verbs"),
            Column("tokens", "Tokens", ",.0f"),
            Column("object_rate", "Object rate", ".2f"),
            *ESTIMATES,
        ],
    ),
    Table(
        "equal_size",
        "Results by dataset, at equal size",
        "Each dataset is subsampled to the same number of tokens, once for each seed. Every "
        f"number, and each end of a 95% interval, is the mean over the subsamples. {ON_ACCURACY}",
        [
            Column("dataset", "Dataset"),
            Column("verbs", "Verbs", ".0f"),
            Column("tokens", "Tokens", ",.0f"),
            *ESTIMATES,
        ],
    ),
]
