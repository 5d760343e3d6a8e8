"""From pattern files to the public `Pattern`."""
