"""One file a model, each with `fit(counts, settings, seeds)`. They are named in ../setup.py."""
