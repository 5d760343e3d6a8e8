"""The verifier, which checks each claim of a reply against the call that should back it.

It depends on nothing but the files beside it, because the Python export carries it as it is. The Swift files of the
same names do the same, step for step, and `morphrex check` fails on any difference.
"""
