"""What a pattern gets wrong, in the opinion of an outside analyser or of a treebank's annotation."""
