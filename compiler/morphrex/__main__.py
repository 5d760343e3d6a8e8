"""`python -m morphrex`."""

from morphrex.cli import main

main()
