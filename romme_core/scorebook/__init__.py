"""Score books as people keep them in spreadsheets.

`guess(cells)` proposes a `Reading`, and asks whatever the sheet does not prove. `apply(cells,
reading)` makes the matches, and guesses nothing.
"""
