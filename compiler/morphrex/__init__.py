"""Compile morphology patterns to regexes, and prove that engines agree on them."""
