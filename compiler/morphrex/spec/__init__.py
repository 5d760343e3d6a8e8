"""From YAML files to typed, immutable models that remember their positions."""
