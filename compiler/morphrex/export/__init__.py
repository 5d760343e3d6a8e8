"""Compiled patterns to source code that an app can drop in: `plan` renders and compares it, `folder` writes it."""
