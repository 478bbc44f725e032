"""A match and its house rules: what happened, and what follows from it."""
