"""What speed is worth, in characters of the regex."""


def lookahead_cost(is_thrifty: bool) -> int:
    """NSRegularExpression pays for every lookaround of a regex at every place where it tries it.

    Python's `regex` pays for the endings that are copied to save one, so the cost cannot be much higher.
    """
    return 30 if is_thrifty else 120


def outline_budget(is_thrifty: bool) -> float:
    """An outline may take so many times the characters of the exact regex."""
    return 1 / 6 if is_thrifty else 0.9
