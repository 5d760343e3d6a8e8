"""From a phrase tree to a regex tree to a string."""
