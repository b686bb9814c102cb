"""A saved game: the turn, and a roster of whichever units the players have named."""
