"""Every guess about the regex's speed. Nothing here may change a match: `gate.NoGates` switches it all off."""
