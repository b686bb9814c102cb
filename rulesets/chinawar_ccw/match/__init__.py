"""The game as a match: chinawar holds the board, and each order calls the single actions' rules."""
