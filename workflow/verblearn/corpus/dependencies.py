"""Verb tokens from Universal Dependencies (CoNLL-U) files."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import conllu
from conllu.exceptions import ParseException

from verblearn.corpus.lemmas import corrected
from verblearn.corpus.rows import COLUMNS, NO_GAP, FileTokens, frame
from verblearn.errors import InputError
from verblearn.text import fold

MOST_WORDS = 1000
ENGLISH_WH_TAGS = ("WP", "WP$", "WDT", "WRB")
# For files that have neither PronType nor Penn tags.
ENGLISH_WH_WORDS = ("what", "which", "who", "whom", "whose")
CLAUSES = ("acl", "advcl", "ccomp", "xcomp", "csubj", "parataxis")
Word = dict[str, Any]


class Sentence:
    def __init__(self, words: list[Word]) -> None:
        self.words = words
        self.children: dict[int, list[Word]] = defaultdict(list)
        for word in words:
            self.children[word["head"]].append(word)

    def dependents(self, head: Word, *relations: str) -> list[Word]:
        """A relation takes in its subtypes: 'obj' finds 'obj:lvc' too."""
        return [
            word
            for word in self.children[head["id"]]
            if word["deprel"] in relations or word["deprel"].partition(":")[0] in relations
        ]

    def phrase(self, head: Word, without: tuple[str, ...] = ()) -> list[Word]:
        words = [head]
        for word in words:
            skipped = self.dependents(word, *without)
            words += [child for child in self.children[word["id"]] if child not in skipped]
        return sorted(words, key=lambda word: word["id"])

    def governors(self, verb: Word) -> list[Word]:
        """The verb and those whose subject it shares: 'eat' and 'want' in 'want to eat'."""
        chain = [verb]
        while chain[-1]["deprel"] in ("xcomp", "ccomp") and chain[-1]["head"]:
            chain.append(self.words[chain[-1]["head"] - 1])
        return chain


def read_conllu(text: str, name: str, place: str, settings: dict[str, Any]) -> FileTokens:
    result = FileTokens(marks_gaps=True)
    excluded = {_role(role) for role in settings["exclude_speakers"]}
    object_order = 0  # ends above 0 where ordinary objects mostly follow their verb
    undecided = []
    for line, role, sentence in _sentences(text, place):
        if role in excluded:
            result.other_speakers += 1
            continue
        result.trees += 1
        result.words += sum(word["upos"] != "PUNCT" for word in sentence.words)
        for verb in (word for word in sentence.words if word["upos"] == "VERB"):
            if verb["lemma"] == "_":
                result.oddities.append((line, f"verb with no lemma, counted as '{verb['form']}'"))
            for word in sentence.dependents(verb, "obj"):
                if not _wh_words(sentence, word):
                    object_order += 1 if word["id"] > verb["id"] else -1
            row, otherwise = (
                (name, line, *_describe(sentence, verb, objects_follow, settings))
                for objects_follow in (False, True)
            )
            if row != otherwise:
                undecided.append((len(result.rows), otherwise))
            result.rows.append(row)
    if object_order > 0:
        for index, row in undecided:
            result.rows[index] = row
    return result


def _describe(
    sentence: Sentence, verb: Word, objects_follow: bool, settings: dict[str, Any]
) -> tuple[Any, ...]:
    objects, gap = [], NO_GAP
    for word in sentence.dependents(verb, "obj"):
        if kind := _gap_kind(sentence, verb, word, objects_follow):
            gap = kind
        else:
            objects.append(word)
    passive = sentence.dependents(verb, "nsubj:pass", "aux:pass") or "Pass" in _feature(
        verb, "Voice"
    )
    indirect = sentence.dependents(verb, "iobj")
    recipients = [word for word in indirect if not sentence.dependents(word, "case")]
    to_phrase = any(
        marker["form"].lower() == "to"
        for word in sentence.dependents(verb, "obl", "iobj")
        for marker in sentence.dependents(word, "case")
    )
    tag = verb["xpos"] or verb["upos"]
    lemma = verb["form"] if verb["lemma"] == "_" else verb["lemma"]
    described = {
        "verb": corrected(verb["form"], tag, settings["lemmas"]) or fold(lemma),
        "form": verb["form"],
        "tag": tag,
        "has_object": bool(objects),
        "object": " | ".join(_text(sentence.phrase(word, ("punct",))) for word in objects),
        "gap": "passive" if passive and gap == NO_GAP else gap,
        "particle": _text(sentence.dependents(verb, "compound:prt")).lower(),
        "frame": frame(len(objects) and len(objects) + len(recipients), to_phrase),
        "time_phrase": False,  # UD makes these obliques, never objects
    }
    own_columns = [None] * len(settings["columns"])  # tgrep needs phrase structure
    return (*(described[name] for name in COLUMNS[2:]), *own_columns, _text(sentence.words))


def _gap_kind(sentence: Sentence, verb: Word, phrase: Word, objects_follow: bool) -> str:
    """'wh' or 'relative' if this object has been fronted, and otherwise ''."""
    if phrase["id"] > verb["id"]:
        return ""
    governors, wh_words = sentence.governors(verb), _wh_words(sentence, phrase)
    in_relative = any(word["deprel"].endswith(":relcl") for word in governors)
    if any(_feature(word, "PronType") == ["Rel"] for word in wh_words) or (
        in_relative and (wh_words or phrase["form"].lower() == "that")
    ):
        return "relative"
    # In a verb-final language a wh-object before the verb is in place, unless the subject follows.
    subjects = [word for head in governors for word in sentence.dependents(head, "nsubj")]
    before_subject = any(word["id"] > phrase["id"] for word in subjects)
    english = any(word["xpos"] in ENGLISH_WH_TAGS for word in wh_words)
    return "wh" if wh_words and (objects_follow or before_subject or english) else ""


def _wh_words(sentence: Sentence, phrase: Word) -> list[Word]:
    return [
        word
        for word in sentence.phrase(phrase, without=CLAUSES)
        if {"Int", "Rel"} & set(_feature(word, "PronType"))
        or word["xpos"] in ENGLISH_WH_TAGS
        or word["form"].lower() in ENGLISH_WH_WORDS
    ]


def _sentences(text: str, place: str) -> Iterator[tuple[int, str, Sentence]]:
    line, position = 1, 0
    for block in re.finditer(r"(?m)(?:^[^\S\n]*\S.*\n?)+", text):
        line, position = line + text.count("\n", position, block.start()), block.start()
        try:
            parsed = conllu.parse_token_and_metadata(block[0])
        except (ParseException, ValueError) as error:
            raise InputError(
                f"{place}, line {line}: the sentence here is not CoNLL-U ({error})."
            ) from None
        # Ranges such as 1-2 and empty nodes such as 1.1 are not words of the basic tree.
        words: list[Word] = [word for word in parsed if not isinstance(word["id"], tuple)]
        if problem := _fault(words, parsed.metadata):
            raise InputError(f"{place}, line {line}: the sentence that starts here {problem}.")
        if words:
            yield line, _role(parsed.metadata.get("speaker_role") or ""), Sentence(words)


def _fault(words: list[Word], metadata: dict[str, str]) -> str:
    if not words:
        return "has no words" if "text" in metadata or "sent_id" in metadata else ""
    if len(words) > MOST_WORDS:
        return f"is longer than the limit of {MOST_WORDS:,} words"
    for number, word in enumerate(words, start=1):
        if len(word) < 10:
            return f"has fewer than ten tab-separated columns at word {number}"
        if word["id"] != number:
            return f"lacks word {number}, or an empty line before the next sentence"
        if word["head"] is None or not 0 <= word["head"] <= len(words):
            return f"gives word {number} no head within the sentence"
    if len(Sentence(words).phrase({"id": 0})) != len(words) + 1:
        return "has words whose heads form a cycle"
    return ""


def _feature(word: Word, name: str) -> list[str]:
    return ((word["feats"] or {}).get(name) or "").split(",")


def _role(role: str) -> str:
    return fold(role.replace("_", " "))


def _text(words: list[Word]) -> str:
    return " ".join(word["form"] for word in words)
