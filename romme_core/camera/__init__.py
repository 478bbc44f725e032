"""From the corner indices that a camera read to a hand of cards."""
