"""The search for the shortest grammar."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from tqdm import tqdm

from verblearn.errors import InputError
from verblearn.grammar.annealing import Options, Schedule, Verdict, anneal
from verblearn.grammar.chart import build_chart
from verblearn.grammar.code import make_forest
from verblearn.grammar.moves import ALL_MOVES, TALK_MOVES
from verblearn.grammar.parser import make_tables
from verblearn.grammar.scored import ScoredGrammar, flat_rules, score
from verblearn.grammar.sentences import Sentence, prepare, vocabulary
from verblearn.settings import defaults

SEARCHES = {
    "default": Options(ALL_MOVES, extra_move_chance=0.3, prune=True, unary_rules=True),
    "no_unary": Options(ALL_MOVES, extra_move_chance=0.3, prune=True, unary_rules=False),
    # These three moves build structure from rules that are unused at first, so none is pruned.
    "talk": Options(TALK_MOVES, extra_move_chance=0.0, prune=False, unary_rules=True),
}
STEPS_PER_TRACE_POINT = 1000


@dataclass(frozen=True)
class LearnedGrammar(ScoredGrammar):
    trace: pd.DataFrame  # step, bits and best_bits, as the search went


def learn_grammar(
    sentences: Iterable[str], seed: int = 0, search: str = "default", rounds: int | None = None
) -> LearnedGrammar:
    """The shortest grammar that one search from the flat grammar finds."""
    if search not in SEARCHES:
        raise InputError(f"There is no search '{search}'. Choose one of {', '.join(SEARCHES)}.")
    rounds = defaults()["grammar"]["rounds"] if rounds is None else rounds
    if rounds < 1:
        raise InputError("A search needs at least one round.")
    learned = run_search(prepare(sentences), seed, search, rounds)
    assert learned is not None  # the flat grammar obeys a search that is held to nothing
    return learned


def run_search(
    corpus: Sequence[Sentence],
    seed: int,
    search: str,
    rounds: int,
    probe: Sentence | None = None,
    accepted: bool = True,
    known: np.ndarray | None = None,
) -> LearnedGrammar | None:
    """With a `probe`, only grammars that give it the verdict `accepted` count; there may be none.

    Such a search also looks around `known`, the shortest grammar with the other verdict.
    """
    words, options = vocabulary(corpus), SEARCHES[search]
    chart, probe_chart = build_chart(corpus, words), build_chart([probe] if probe else [], words)
    forest = make_forest(chart, capacity=3 * len(words) + 100)
    verdict = Verdict(probe_chart, make_tables(probe_chart), accepted)
    flat = flat_rules(corpus, words, options.unary_rules)
    best, best_bits, traces = flat, np.inf, []
    generator = np.random.default_rng(seed)
    runs = list(_runs(options, len(words), rounds))
    for number, (fresh, schedule) in enumerate(
        tqdm(runs, f"Grammar search, seed {seed}", delay=10, mininterval=5, unit="run")
    ):
        start = flat if fresh else best
        if known is not None and number % 4 == 2:  # every second fresh start
            start = known
        traces.append(np.zeros(schedule.steps // STEPS_PER_TRACE_POINT))
        run_seed = int(generator.integers(2**32))
        rules, bits = anneal(start, schedule, options, chart, forest, verdict, run_seed, traces[-1])
        if bits < best_bits - 1e-9:
            best, best_bits = rules, bits
    if best_bits == np.inf:
        return None
    bits = np.concatenate([[score(flat, corpus, words).total_bits], *traces])
    steps = np.arange(len(bits)) * STEPS_PER_TRACE_POINT
    trace = pd.DataFrame({"step": steps, "bits": bits, "best_bits": np.minimum.accumulate(bits)})
    return LearnedGrammar(**vars(score(best, corpus, words)), trace=trace)


def _runs(options: Options, words: int, rounds: int) -> Iterator[tuple[bool, Schedule]]:
    """Whether each run starts afresh, and its schedule.

    Temperatures are on the scale of one rule, which costs about 15 bits in any language. The
    number of steps grows with the vocabulary, since each word must find its class.
    """
    polish = STEPS_PER_TRACE_POINT * (4 + words // 6)
    explore = 3 * polish
    if not options.prune:  # small moves need one long run, and hot grammars would only bloat
        yield True, Schedule(rounds * (explore + polish), 8.0, 8.0, 1.0)
        return
    for number in range(rounds):
        # Overweighting the data at first draws out structure that pays only once it is whole.
        yield True, Schedule(explore, 15.0, 3.0, 3.0 if number % 2 else 1.0)
        yield False, Schedule(polish, 8.0, 2.0, 1.0)
