"""Score books as people keep them in spreadsheets.

`guess(cells)` proposes a `Reading`, and asks whatever the sheet does not prove. `apply(cells,
reading)` makes the matches, and guesses nothing.

A new layout is a value in `reading.py` and a writer in `tests/core/formats/seasons.py`. Random
seasons in every layout must be read right or asked about, and plain ones never asked about.
"""
