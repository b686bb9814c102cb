"""A saved game, which takes the place of the players' index cards."""
