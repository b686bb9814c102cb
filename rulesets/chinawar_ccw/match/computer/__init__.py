"""The computer player of each side."""
