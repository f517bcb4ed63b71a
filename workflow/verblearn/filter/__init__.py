"""Counts → posterior → scores: the input filter of Perkins, Feldman & Lidz (2017)."""
