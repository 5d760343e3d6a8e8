"""From a language pack, lemmas and features to word automata."""
