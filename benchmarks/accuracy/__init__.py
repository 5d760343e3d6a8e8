"""Recall and precision of the packs and the guards, on data that is read in place. See docs/reference/accuracy.md."""
