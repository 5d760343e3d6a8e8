"""What speed is worth, in characters of the regex."""


def lookahead_cost(is_thrifty: bool) -> int:
    """NSRegularExpression pays for every lookaround of a regex at every place where it tries it."""
    return 30 if is_thrifty else 250


def outline_budget(is_thrifty: bool) -> float:
    """An outline may take so many times the characters of the exact regex."""
    return 1 / 6 if is_thrifty else 0.9
