"""The one reader of tables that users make: CSV, TSV or xlsx, as spreadsheets save them."""

import csv
import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from verblearn.errors import InputError
from verblearn.text import fold, read_text

MOST_BYTES = 50_000_000  # unpacked, for a workbook
MOST_TOKENS = 10**9
SEPARATORS = "\t,;| "
OTHER_NAMES = {
    "verbs": "verb",
    "lemma": "verb",
    "objects": "direct_objects",
    "direct_object": "direct_objects",
    "class": "gold_class",
    "gold": "gold_class",
    "gold_classes": "gold_class",
}
SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]?")
SUM_NAMES = ("", "total", "totals", "sum", "grand total", "all")


@dataclass
class _Sheet:
    name: str
    rows: list[list[str]]
    comma_groups_digits: bool = False


def read_verb_table(
    path: str | Path, counts: Sequence[str], optional: Sequence[str] = ()
) -> pd.DataFrame:
    """One row a verb, with whole numbers in `counts`. The index says where each row came from."""
    required = ["verb", *counts]
    sheet, header_row = _find_header(Path(path).expanduser(), required)
    header = [_column_name(cell) for cell in sheet.rows[header_row]]
    wanted = [*required, *(name for name in optional if name in header)]
    for name in wanted:
        if header.count(name) > 1:
            raise InputError(f"{sheet.name}, row {header_row + 1}: two columns are '{name}'.")
    rows = {}
    for number, cells in enumerate(sheet.rows[header_row + 1 :], start=header_row + 2):
        if not any(cells) or cells == sheet.rows[header_row] or _is_comment(cells[0]):
            continue
        place = f"{sheet.name}, row {number}"
        if any(cells[len(header) :]):
            raise InputError(
                f"{place}: more cells than the header has. Is there a stray separator?"
            )
        row = dict.fromkeys(header, "") | dict(zip(header, cells, strict=False))
        if SPREADSHEET_ERROR.fullmatch(row["verb"]):
            raise InputError(f"{place}: the verb is a spreadsheet's error value.")
        if "\n" in row["verb"]:  # the cell has swallowed other rows
            raise InputError(f"{place}: the verb spans lines. Is a quotation mark left open?")
        rows[place] = {
            name: _count(row[name], sheet, f"{place}: {name}")
            if name in counts
            else fold(row[name])
            for name in wanted
        }
    if not rows:
        raise InputError(f"{sheet.name}: there are no rows under the header.")
    table = _without_sum_row(pd.DataFrame.from_dict(rows, orient="index"), list(counts))
    for place in table.index[table.verb == ""]:
        raise InputError(f"{place}: the verb is missing.")
    for place, verb in table.verb[table.verb.duplicated()].items():
        first = table.index[table.verb == verb][0].rpartition(", ")[2]
        raise InputError(f"{place}: the verb '{verb}' is repeated; it is also in {first}.")
    return table


def _find_header(path: Path, required: list[str]) -> tuple[_Sheet, int]:
    found: dict[str, tuple[_Sheet, int]] = {}
    for sheet in _readings(path):
        for number, cells in enumerate(sheet.rows):
            if set(required) <= set(map(_column_name, cells)):
                found.setdefault(sheet.name, (sheet, number))
                break
    if len(found) > 1:
        raise InputError(f"{path}: several sheets hold counts ({'; '.join(found)}). Keep one.")
    if not found:
        raise InputError(f"{path}: found no header row with the columns {', '.join(required)}.")
    return found.popitem()[1]


def _readings(path: Path) -> Iterator[_Sheet]:
    """Each sheet of a workbook, or a text file under each separator."""
    if not path.is_file():
        raise InputError(f"{path}: there is no such file.")
    if path.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise InputError(f"{path}: save this table as .xlsx or as 'CSV UTF-8'.")
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        yield from _sheets(path)
        return
    _check_size(path, path.stat().st_size)
    text = read_text(path)
    for separator in SEPARATORS:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        try:
            rows = [[cell.strip() for cell in row] for row in reader]
        except csv.Error as error:
            raise InputError(f"{path}, row {reader.line_num}: {error}.") from None
        yield _Sheet(str(path), rows, comma_groups_digits=separator == ",")


def _sheets(path: Path) -> Iterator[_Sheet]:
    try:
        with zipfile.ZipFile(path) as workbook:
            _check_size(path, sum(part.file_size for part in workbook.infolist()))
        sheets = pd.read_excel(
            path, sheet_name=None, header=None, dtype=str, na_filter=False, engine="openpyxl"
        )
    except InputError:
        raise
    except Exception as error:  # openpyxl raises many kinds
        raise InputError(f"{path}: cannot be read as an xlsx workbook ({error}).") from None
    for name, cells in sheets.items():
        yield _Sheet(
            f"{path}, sheet '{name}'", cells.fillna("#ERROR").map(str.strip).to_numpy().tolist()
        )


def _check_size(path: Path, size: int) -> None:
    if size > MOST_BYTES:
        raise InputError(f"{path}: larger than the limit of {MOST_BYTES // 10**6} MB for a table.")


def _is_comment(first_cell: str) -> bool:
    return first_cell.startswith("#") and not SPREADSHEET_ERROR.fullmatch(first_cell)


def _column_name(cell: str) -> str:
    name = re.sub(r"[\W_]+", "_", cell.lower()).strip("_")
    name = cell if "%" in cell else name  # a share is not a count
    return OTHER_NAMES.get(name, name)


def _count(cell: str, sheet: _Sheet, what: str) -> int:
    digits = cell.lstrip("'+")
    if grouped := re.fullmatch(r"[1-9]\d{0,2}([\s,.'’])\d{3}(\1\d{3})*([.,]00?)?", digits):
        mark, sure = grouped[1], grouped[2] or grouped[3]
        if mark in ",." and not sure and not (mark == "," and sheet.comma_groups_digits):
            raise InputError(
                f"{what} is '{cell}', in which '{mark}' may mark thousands or decimals. "
                "Write counts in digits alone."
            )
        digits = digits.removesuffix(grouped[3] or "").replace(mark, "")
    if power := re.fullmatch(r"([1-9])(?:[.,](\d+))?([eE])\+?(\d\d?)", digits):
        decimals, places = power[2] or "", int(power[4])
        if power[3] == "E" and len(decimals) < places:  # R's 1e+05 is exact; Excel's 1.2E+05 is not
            raise InputError(
                f"{what} is '{cell}', which may be rounded. Write counts in digits alone."
            )
        digits = f"{power[1]}{decimals[:places]:0<{places}}.{decimals[places:]}0"
    if re.match(r"[-−(]\s*\d", digits):
        raise InputError(f"{what} is '{cell}', but a count cannot be negative.")
    whole = re.fullmatch(r"(\d{1,30})([.,]0+)?", digits)
    if not whole:
        raise InputError(
            f"{what} is {repr(cell) if cell else 'empty'}, but must be a whole number."
        )
    if int(whole[1]) > MOST_TOKENS:
        raise InputError(f"{what} is {cell}, above the limit of {MOST_TOKENS:,}.")
    return int(whole[1])


def _without_sum_row(table: pd.DataFrame, counts: list[str]) -> pd.DataFrame:
    """A spreadsheet's row of sums would otherwise pass for a very frequent verb."""
    is_sum = (2 * table[counts] == table[counts].sum()).all(axis=1) & table[counts].any(axis=1)
    named = is_sum & table.verb.str.rstrip(":").isin(SUM_NAMES)
    if len(table) > 4:  # in a smaller table the sums may well be chance
        for place, verb in table.verb[is_sum & ~named].items():
            raise InputError(f"{place}: '{verb}' holds the sums of the other rows. Delete the row.")
    return table[~named]
