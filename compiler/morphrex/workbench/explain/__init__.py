"""Why a pattern matches a text, or the nearest reason why it does not."""
