"""Melds and the first meld."""
