"""From spans to a verdict: corpus readers, comparison and scoring."""
