import pytest

from morphrex import Verifier
from morphrex.verifier.engines import SwiftVerifier


@pytest.fixture(scope="session")
def verifier():
    return Verifier(languages=["en", "tr", "de"])


@pytest.fixture(scope="session")
def swift_verifier(verifier, require_tool):
    require_tool("swiftc")
    return SwiftVerifier(verifier, is_optimised=False)
