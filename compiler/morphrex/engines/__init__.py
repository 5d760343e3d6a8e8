"""Regexes and texts to spans. An engine only reports what it found; `conformance` judges."""
