"""Score books as people keep them in spreadsheets.

bytes → tabs of cells → tables under headings → columns' roles → rows → sittings → matches
"""
