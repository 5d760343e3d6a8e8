"""The programs that run as child processes. The Swift ones are in swift_harness/."""
