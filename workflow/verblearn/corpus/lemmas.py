"""Verb form → lemma."""

from functools import cache

from verblearn.text import fold

# The treebank splits 'lemme', 'gimme', 'gonna', 'wanna' and "c'mon". Present 'lay' is not 'lie'.
ENGLISH = {
    **{"lem": "let", "gim": "give", "gon": "go", "wan": "want", "lookit": "look"},
    **{"com": "come", "com'": "come", "c'm": "come", "lay/vb": "lay", "lay/vbp": "lay"},
}


def corrected(form: str, tag: str, corrections: dict[str, str]) -> str | None:
    """Corrections are keyed by 'form/tag' or by 'form', in lower case."""
    return corrections.get(fold(f"{form}/{tag}")) or corrections.get(fold(form))


@cache
def english_lemma(form: str, tag: str) -> str:
    import lemminflect  # not needed for CoNLL-U

    if lemma := corrected(form, tag, ENGLISH):
        return lemma
    # An unknown word with a present-tense tag, such as a nonce verb, has no ending to take off.
    lemmas = lemminflect.getLemma(fold(form), "VERB", lemmatize_oov=tag not in ("VB", "VBP"))
    return fold(lemmas[0] if lemmas and lemmas[0] else form)  # later lemmas are junk: feed → fee
