"""The sequence of play, a step at a time, and the orders that each step takes."""
