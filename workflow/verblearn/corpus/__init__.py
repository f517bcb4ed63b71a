"""Trees → verb tokens → counts."""
