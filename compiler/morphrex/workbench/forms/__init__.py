"""The forms that a pattern accepts: listed, counted, sampled, or laid out as paradigms."""
