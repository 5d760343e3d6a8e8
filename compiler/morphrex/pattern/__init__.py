"""From terms, phrases and vetoes to a phrase tree, and the reference matcher that walks it."""
