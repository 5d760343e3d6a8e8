"""The `icu` engine: ICU's regular expressions without options, through PyICU."""

from collections.abc import Iterator

import icu

from morphrex.engines.runners.protocol import Finder, WireQuery, serve

_STACK_OVERFLOW = 66321  # U_REGEX_STACK_OVERFLOW, for which PyICU has no message


def compile_query(query: WireQuery) -> Finder:
    try:
        # The error that `RegexPattern.compile` raises for some regexes crashes Python when it is read.
        matcher = icu.RegexMatcher(query.regex, 0)
    except icu.ICUError as error:
        code, reason = error.args
        raise ValueError(reason or f"ICU finds the pattern invalid (error {code})") from None
    return lambda text: _spans(matcher, text)


def _spans(matcher: icu.RegexMatcher, text: str) -> Iterator[tuple[int, int]]:
    """ICU counts UTF-16 units, so each offset is turned into code points, by counting on from the one before."""
    units = icu.UnicodeString(text)
    matcher.reset(units)
    resume = last_unit = last_point = 0
    while resume <= len(units) and _find(matcher, resume):
        start, end = matcher.start(), matcher.end()
        first_point = last_point + units.countChar32(last_unit, start - last_unit)
        last_unit, last_point = end, first_point + units.countChar32(start, end - start)
        yield first_point, last_point
        is_before_pair = text[last_point : last_point + 1] > "\uffff"
        resume = end if end > start else end + 1 + is_before_pair


def _find(matcher: icu.RegexMatcher, start: int) -> bool:
    """Without a start, `find` reports a stack overflow as no match."""
    try:
        return bool(matcher.find(start))
    except icu.ICUError as error:
        if error.getErrorCode() == _STACK_OVERFLOW:
            raise OverflowError("ICU gave up part way (its stack overflowed)") from None
        raise


if __name__ == "__main__":
    serve(f"ICU {icu.ICU_VERSION}, PyICU {icu.__version__}", compile_query)
