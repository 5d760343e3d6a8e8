"""Prints a phrase tree as tables: one automaton over all of its words, and its phrases and vetoes as a program."""
