"""What is shown of the corpus behind a dataset."""

from verblearn.contents.entries import Column, Entry, Figure, Table
from verblearn.figures import table2_comparison

CORPUS: list[Entry] = [
    Table(
        "corpus",
        "Corpora (Table 1)",
        "The corpora behind the counts. Words exclude punctuation and traces. Broken, repeated and "
        "unparsed sentences are left out, and the dataset's oddities.tsv lists them.",
        [
            Column("corpus", "Corpus"),
            Column("children", "Children", ".0f"),
            Column("ages", "Ages"),
            Column("files", "Files"),
            Column("trees", "Utterances", ",.0f"),
            Column("words", "Words", ",.0f"),
            Column("verb_tokens", "Verb tokens", ",.0f"),
            Column("broken", "Broken", ",.0f"),
            Column("duplicates", "Repeated", ",.0f"),
            Column("unparsed", "Unparsed", ",.0f"),
            Column("oddities", "Oddities"),
        ],
        folded=True,
    ),
    Figure(table2_comparison, ["table2_comparison"], folded=True),
    Table(
        "datives",
        "Dative frames",
        "Uses with two overt objects, and uses with an object and a to-phrase. The second "
        "includes goals of motion.",
        [
            Column("verb", "Verb"),
            Column("total", "Uses"),
            Column("double_object", "Double object"),
            Column("to_dative", "to-dative"),
        ],
        most_rows=15,
        folded=True,
    ),
]
