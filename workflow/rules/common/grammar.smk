# Names and functions for ../grammar.smk.

from verblearn.grammar import setup as grammar_setup

GRAMMAR = config["grammar"]
GRAMMAR_COMPILED = "results/.compiled/grammar"

with plain_errors():
    LANGUAGES = grammar_setup.languages(GRAMMAR)
LANGUAGE_DIGESTS = {
    name: input_digest(language.file, language.key)
    for name, language in LANGUAGES.items()
    if language.file
}


def language_note(name):
    """The dative generator can take its frequencies from the sample's counts."""
    made_up = [Path(f"results/{dataset}/datives.tsv") for dataset in TREE_DATASETS if note(dataset)]
    return MADE_UP if Path(LANGUAGES[name].file) in made_up else ""


def language_input(name):
    """Of a user's own file, the digest in params is all that is needed."""
    return [LANGUAGES[name].file] if LANGUAGE_DIGESTS.get(name) == "" else []


def search_files(kind, searches):
    pattern = f"results/grammar/{{{{language}}}}/searches/{{search}}.{{batch}}.{kind}.tsv"
    return expand(pattern, search=searches, batch=seed_batches(10))


def compared_files(kind):
    def files(wildcards):
        patterns = search_files(kind, LANGUAGES[wildcards.language].compared_searches)
        return expand(patterns, language=wildcards.language)

    return files


def judging_files(wildcards):
    patterns = search_files("runs", LANGUAGES[wildcards.language].judging_searches)
    return expand(patterns, language=wildcards.language)


def grammar_parts():
    for name, language in LANGUAGES.items():
        facts = {"dative"} if name == "dative" else set()
        facts |= {"probes"} if language.probes or language.margins else set()
        facts |= {"development"} if language.margins and GRAMMAR["development"]["sizes"] else set()
        yield contents.part("language", name, facts)
