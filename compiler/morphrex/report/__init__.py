"""A check as one self-contained HTML page."""
