"""What the commands print and write: one file for each command and format."""
