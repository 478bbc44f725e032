"""Score sheets as people keep them in spreadsheets.

bytes → text → grid (cells) → columns (who plays) → rows (what is a deal) → deals → match
"""
