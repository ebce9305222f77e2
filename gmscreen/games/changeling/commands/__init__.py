"""The lines, keys and cards of the second-edition game."""
