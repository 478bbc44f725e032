"""People and their records over many matches."""
