"""What a match is written to and read from."""
