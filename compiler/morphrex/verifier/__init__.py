"""Compiles what the verifier knows, and runs it over logs. The verifier itself is in runtime/verifier/."""
