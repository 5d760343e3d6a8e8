"""The source files that the code exports carry. They depend on nothing, not even on each other."""
