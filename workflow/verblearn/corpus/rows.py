"""What the readers of both formats return."""

from dataclasses import dataclass, field
from typing import Any

# After these come the user's own columns, and then the sentence.
COLUMNS = (
    *("file", "line", "verb", "form", "tag", "has_object", "object", "gap", "particle"),
    *("frame", "time_phrase"),
)
NO_GAP = "none"
NOT_ANNOTATED = "not annotated"


@dataclass
class FileTokens:
    rows: list[tuple[Any, ...]] = field(default_factory=list)
    oddities: list[tuple[int, str]] = field(default_factory=list)  # line, description
    trees: int = 0
    words: int = 0
    other_speakers: int = 0  # sentences left out by speaker role
    marks_gaps: bool = False


def frame(objects: int, to_phrase: bool) -> str:
    """The frame of a verb with this many overt objects."""
    if objects > 1:
        return "double_object"
    if objects:
        return "to_dative" if to_phrase else "object"
    return "no_object"
