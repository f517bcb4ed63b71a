"""Users' bytes → text."""

from pathlib import Path

from verblearn.errors import InputError


def decode(data: bytes, name: str | Path) -> str:
    """UTF-8 with an optional byte-order mark, with every line end turned into a newline."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{name}, line {line}: this is not UTF-8 text. Save the file again with the encoding "
            "UTF-8 (in Excel, as 'CSV UTF-8')."
        ) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: str | Path) -> str:
    try:
        return decode(Path(path).read_bytes(), path)
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}).") from None
