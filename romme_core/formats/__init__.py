"""Reading and writing match files, backups, links and spreadsheets."""
