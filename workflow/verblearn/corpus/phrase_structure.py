"""Verb tokens from phrase-structure trees."""

import re
from functools import cache, lru_cache
from itertools import compress
from typing import Any

from verblearn.corpus.brackets import Node, build_nodes, read_pieces, split_trees
from verblearn.corpus.lemmas import corrected, english_lemma
from verblearn.corpus.queries import Query
from verblearn.corpus.rows import NO_GAP, FileTokens, frame

# A later sister of the verb is the first of these that it matches.
SISTER_QUERIES = ("object", "gap", "particle", "to_phrase")
GAP_KINDS = {"WH": "wh", "RC": "relative", "PASS": "passive"}
TRACE = re.compile(r"\*T\*|NONE-A|NONE-?\s+\*(-\d+)?\s*\)")


class TreeReader:
    def __init__(self, settings: dict[str, Any]) -> None:
        named = settings["queries"]
        self.queries = {name: Query(f"queries.{name}", named[name], named) for name in named}
        self.columns = [Query(f"columns.{n}", p, named) for n, p in settings["columns"].items()]
        self.read_tree = lru_cache(1 << 15)(self._read_tree)  # parents repeat themselves
        self.candidates = cache(self._candidates)
        self.lemma = cache(
            lambda form, tag: corrected(form, tag, settings["lemmas"]) or english_lemma(form, tag)
        )

    def read(self, text: str, name: str, place: str) -> FileTokens:
        result = FileTokens(marks_gaps=bool(TRACE.search(text)))
        for line, tree in split_trees(text, place, result.oddities):
            words, oddities, tokens = self.read_tree(tree)
            result.trees += 1
            result.words += words
            for oddity in oddities:
                result.oddities.append((line, oddity))
            for token in tokens:
                result.rows.append((name, line, *token))
        return result

    def _read_tree(self, tree: str) -> tuple[int, tuple[str, ...], tuple[Any, ...]]:
        """The tree's number of words, its oddities and its tokens."""
        pieces, verb = read_pieces(tree), self.queries["verb"]
        labels, _, _, pronounced, word_counts, oddities = zip(*pieces, strict=True)
        could_be_verb, tokens = list(map(verb.label_fits, labels)), []
        if any(could_be_verb):
            sentence, nodes = "".join(pronounced).rstrip(), build_nodes(pieces)
            for node in filter(verb.rest_fits, compress(nodes, could_be_verb)):
                if described := self._describe(node):
                    tokens.append((*described, sentence))
                else:
                    oddities += (f"{node.label()} node with no word, skipped",)
            for node in nodes:  # frees the tree now, and spares the garbage collector
                list.clear(node)
        return sum(word_counts), tuple(filter(None, oddities)), tuple(tokens)

    def _describe(self, verb: Node) -> tuple[Any, ...]:
        words = [child for child in verb if isinstance(child, str) and not child.startswith("*")]
        if not words:
            return ()
        tag, found = _category(verb.label()), self._later_sisters(verb)
        objects, time_phrase = found.get("object", ()), self.queries["time_phrase"]
        things = sum(not time_phrase.matches(phrase) for phrase in objects)
        return (
            self.lemma(words[0], tag),
            " ".join(words),
            tag,
            bool(objects),
            " | ".join(map(_pronounced, objects)),
            _gap_kind(found["gap"][0], tag) if "gap" in found else NO_GAP,
            " ".join(map(_pronounced, found.get("particle", ()))).lower(),
            # 'See you tomorrow' is no dative, though the paper counts a time phrase as an object.
            frame(things or bool(objects), things > 0 and "to_phrase" in found),
            bool(objects) and not things,
            *[column.matches(verb) for column in self.columns],
        )

    def _later_sisters(self, verb: Node) -> dict[str, list[Node]]:
        found: dict[str, list[Node]] = {}
        later = False
        for sister in verb.parent() or ():
            if later and not isinstance(sister, str):
                for name, query in self.candidates(sister.label()):
                    if query.rest_fits(sister):
                        found.setdefault(name, []).append(sister)
                        break
            later = later or sister is verb
        return found

    def _candidates(self, label: str) -> list[tuple[str, Query]]:
        return [(n, self.queries[n]) for n in SISTER_QUERIES if self.queries[n].label_fits(label)]


@cache
def _category(label: str) -> str:
    return re.split(r"(?<=.)[-=<]", label)[0]


def _pronounced(node: Node) -> str:
    if "NONE" in node.label():
        return ""
    parts = [child if isinstance(child, str) else _pronounced(child) for child in node]
    return " ".join([part for part in parts if part and not part.startswith("*")])


def _gap_kind(gap: Node, tag: str) -> str:
    for node in gap.subtrees(lambda node: "NONE" in node.label()):
        if kind := re.search("WH|RC|PASS", node.label().upper()):
            return GAP_KINDS[kind[0]]
        if node.label().strip("-") == "NONE":
            return _penn_gap_kind(gap, "".join(node.leaves()), tag)
    return "other"


def _penn_gap_kind(gap: Node, trace: str, tag: str) -> str:
    """The Penn Treebank leaves the kind to the form of the trace and to its antecedent."""
    if re.fullmatch(r"\*(-\d+)?", trace) and tag == "VBN":
        return "passive"
    if index := re.fullmatch(r"\*T\*(-\d+)", trace):
        for filler in gap.root().subtrees(lambda n: re.match(rf"WH.*{index[1]}\b", n.label())):
            clause = filler.parent()
            above = clause.parent() if clause else None
            return "relative" if above and above.label().startswith("NP") else "wh"
    return "other"
