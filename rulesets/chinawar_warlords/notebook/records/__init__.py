"""For each action, a function from the notebook before it to the notebook after."""
