"""Tables for a paper. They need the booktabs package, and longtable if they are long."""

import pandas as pd

from verblearn.report.contents import Entry
from verblearn.report.display import display

LONGEST_FLOAT = 35  # rows
SYMBOLS = {
    **{character: f"\\{character}" for character in "&%$#_{}"},
    **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"},
    **{"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "*": r"{*}"},
    **{"[": "{[}", "]": "{]}", "–": "--", "−": "$-$", "→": r"$\rightarrow$", "\n": " "},
    **{"ε": r"$\varepsilon$", "δ": r"$\delta$", "θ": r"$\theta$"},
}


def latex_table(table: pd.DataFrame, entry: Entry) -> str:
    shown = display(table, entry)
    layout = "".join("r" if numeric else "l" for numeric in shown.numeric)
    caption = rf"\caption{{{_escape(' '.join([entry['caption'], *shown.footnotes]))}}}"
    head, body = (
        [r"\toprule", _row(shown.headings), r"\midrule"],
        [*map(_row, shown.rows), r"\bottomrule"],
    )
    if len(shown.rows) > LONGEST_FLOAT:
        lines = [
            r"% Needs \usepackage{booktabs,longtable}",
            r"{\footnotesize",
            rf"\begin{{longtable}}{{{layout}}}",
        ]
        lines += [
            caption + r" \\",
            *head,
            r"\endfirsthead",
            *head,
            r"\endhead",
            *body,
            r"\end{longtable}}",
        ]
    else:
        lines = [
            r"% Needs \usepackage{booktabs}",
            r"\begin{table}",
            r"\centering\footnotesize",
            caption,
        ]
        lines += [rf"\begin{{tabular}}{{{layout}}}", *head, *body, r"\end{tabular}", r"\end{table}"]
    return "\n".join(lines) + "\n"


def _row(cells: list[str]) -> str:
    return " & ".join(map(_escape, cells)) + r" \\"


def _escape(text: str) -> str:
    return text.translate(str.maketrans(SYMBOLS))
