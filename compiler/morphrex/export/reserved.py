"""Names that a target's language, or its template, has already taken."""

import keyword
import sys


def _names(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


SWIFT_MEMBERS = _names("""
    any as associatedtype async await borrowing break case catch class consuming continue default defer deinit do else
    enum extension fallthrough false fileprivate for func guard if import in init inout internal is let nil nonisolated
    open operator precedencegroup private protocol public repeat rethrows return self some static struct subscript super
    switch throw throws true try typealias var where while
    all named specsHash
""")
SWIFT_MODULES = SWIFT_MEMBERS | _names("""
    Any Self Type Protocol Guards Swift Foundation Dispatch XCTest Testing Package PackageDescription Darwin Glibc
    Array Bool Error Int Range Result String
""")

PYTHON_MEMBERS = _names("GUARDS SPECS_HASH")
PYTHON_MODULES = frozenset(keyword.kwlist) | sys.stdlib_module_names | _names("pytest conftest")

TYPESCRIPT_MEMBERS = _names("""
    arguments await break case catch class const continue debugger default delete do else enum eval export extends false
    finally for function if implements import in instanceof interface let new null package private protected public
    return static super switch this throw true try typeof undefined var void while with yield
    exports module require then globalThis
    all named specsHash makeGuard makeRule findWith blankMarkdown likelyLanguages
""")

JAVA_MEMBERS = _names("ALL SPECS_HASH")
JAVA_NAME_PARTS = _names("""
    abstract assert boolean break byte case catch char class const continue default do double else enum extends false
    final finally float for goto if implements import instanceof int interface java long native new null package permits
    private protected public record return sealed short static strictfp super switch synchronized this throw throws
    transient true try var void volatile while yield
    FormReading Markdown PatternTables TableHit TableMatcher TableSearch TableTerm TermMatch TextPlace
    Character HashSet Long Map Math Set TreeMap
    Guard Match Rule ArrayList Arrays AssertionError Collections Comparator IllegalArgumentException
    IllegalStateException Integer List Matcher Object Objects Override Pattern StackOverflowError String System
""")
