"""The config's tgrep patterns, compiled by NLTK."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from nltk.tgrep import TgrepException, tgrep_compile, tgrep_tokenize
from nltk.tree import ParentedTree
from pyparsing import ParseBaseException

from verblearn.settings import config_error

NESTING_LIMIT = 20  # of names within names
Test = Callable[[ParentedTree], Any]


class Query:
    """A pattern in two parts, since a label's test can be cached and most nodes fail it."""

    def __init__(self, key: str, pattern: str, named: dict[str, str]) -> None:
        pattern = _expand(key, pattern, named)
        try:
            head_fits, self.rest_fits = _compile(pattern)
        except (TgrepException, ParseBaseException, ValueError) as error:
            raise config_error(key, f"this is not a tgrep pattern ({error}).") from None
        self.label_fits = cache(lambda label: bool(head_fits(ParentedTree(label, []))))

    def matches(self, node: ParentedTree) -> bool:
        return self.label_fits(node.label()) and bool(self.rest_fits(node))


@cache
def _compile(pattern: str) -> tuple[Test, Test]:
    head = _head(tgrep_tokenize(pattern))
    return tgrep_compile(head or "__"), tgrep_compile(pattern.replace(head, "__", bool(head)))


def _expand(key: str, pattern: str, named: dict[str, str], depth: int = 0) -> str:
    """Replace each @name by its pattern. NLTK's own macros fail only when a tree reaches them."""

    def replace(found: re.Match[str]) -> str:
        name = found["name"]
        if name is None:
            return "" if found[0].startswith("#") else found[0]
        if name not in named:
            raise config_error(key, f"@{name} is not one of the queries ({', '.join(named)}).")
        if depth == NESTING_LIMIT:
            raise config_error(key, f"@{name} is defined in terms of itself.")
        return f"({_expand(key, named[name], named, depth + 1)})"

    quoted = r'/(?:\\.|[^/\\])*/|"(?:\\.|[^"\\])*"'
    return re.sub(rf"{quoted}|#.*|(?<!\bi)@(?P<name>\w+)", replace, pattern)


def _head(tokens: list[str]) -> str:
    """The test on the node's own label, where the pattern plainly starts with one."""
    depth = next(index for index, token in enumerate(tokens) if token != "(")
    head, following = tokens[depth], tokens[depth + 1 : depth + 2]
    plain = re.fullmatch(r'/.*/|".*"|[\w-]+', head) and following != ["|"] and ";" not in tokens
    return head if plain else ""
