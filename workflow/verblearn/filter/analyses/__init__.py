"""One file an analysis. Its `run` takes tables and settings, and returns named tables."""
