"""A club's tournament: its entrants, the tables of each series, and the ranking."""
