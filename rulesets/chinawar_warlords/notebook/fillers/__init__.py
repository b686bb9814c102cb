"""For each action, a function that fills in what the game knows of its inputs."""
