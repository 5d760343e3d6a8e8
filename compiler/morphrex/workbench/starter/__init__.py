"""From nothing to a first pattern that passes `check`: `init`, `new`, and the schemas that guide an editor."""
