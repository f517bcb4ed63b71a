"""Verdicts follow from the run's tables."""

from pathlib import Path

import pandas as pd
import pytest

from verblearn.corpus.counts import paper_counts
from verblearn.report.claims import replication
from verblearn.report.verdicts import Evidence
from verblearn.settings import defaults
from verblearn.tables import write_table

WHOLE = ["brown-adam.parsed", "brown-eve+x", "brown-sarah", "soderstrom", "suppes", "valian+x"]


@pytest.fixture
def verdicts(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def verdicts(tables):
        tables = {"treebank/files": {"file": WHOLE, "status": "read"}} | tables
        for name, columns in tables.items():
            Path("results", name).parent.mkdir(parents=True, exist_ok=True)
            write_table(pd.DataFrame(columns), f"results/{name}.tsv")
        evidence = Evidence([f"results/{name}.tsv" for name in tables], defaults(), made_up=False)
        return replication(evidence).set_index("claim").verdict

    return verdicts


@pytest.mark.parametrize(
    ("means", "expected"),
    [
        ([0.21, 0.5], "reproduced"),
        ([0.14, 0.21], "reproduced only under the authors' restarting sampler"),
        ([0.14, 0.14], "differs"),
    ],
)
def test_epsilon(verdicts, means, expected):
    table = {
        "model": ["joint_exact", "joint_restart"],
        "epsilon": means,
        "delta": 0.1,
        "caveat": "",
    }
    assert (
        verdicts({"paper/parameters": table})["The inferred error rate ε has this mean"] == expected
    )


@pytest.mark.parametrize(
    ("accepted", "margin", "expected"),
    [
        ([True, False], 3, "reproduced"),
        ([True, True], 1, "near tie"),
        ([False, True], 3, "reproduced only under a ban on A → B rules"),
        ([False, False], 3, "differs"),
    ],
)
def test_sent(verdicts, accepted, margin, expected):
    table = {
        "sentence": "John sent Sam a painting",
        "search": ["default", "no_unary"],
        "accepted": accepted,
        "margin_bits": margin,
        "reading": "firm",
    }
    found = verdicts({"grammar/dative/judgements": table})
    assert found["'sent', heard once, with a double object"] == expected


@pytest.mark.parametrize(
    ("files", "shift", "expected"),
    [
        (WHOLE, 0, "reproduced"),
        (WHOLE, 0.1, "differs"),
        (WHOLE[1:], 0, "not tested"),
        ([*WHOLE, "hslld/a"], 0, "not tested"),
    ],
)
def test_corpus_claims_need_exactly_the_papers_corpora(verdicts, files, shift, expected):
    found = verdicts(
        {
            "treebank/files": {"file": files, "status": "read"},
            "treebank/corpus": {"words": [400_000, 400_000 * (1 + 2 * shift)]},
            "treebank/table2_comparison": paper_counts().assign(
                paper_rate=0.5, object_rate=0.5 + shift
            ),
        }
    )
    assert (
        found["Words in the four corpora"]
        == found["Each verb's rate of direct objects"]
        == expected
    )
