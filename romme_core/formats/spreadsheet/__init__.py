"""From the bytes of a CSV file or a workbook to tabs of cells."""
