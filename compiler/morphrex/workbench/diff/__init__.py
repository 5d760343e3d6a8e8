"""What changed between two versions of patterns and packs: in words, in forms, and in the rows that match."""
