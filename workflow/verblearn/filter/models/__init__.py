"""One file a model, each with `fit(counts, settings, seeds)`. The config names those to run."""
