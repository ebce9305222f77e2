"""Features and their effects, conditions and countdowns."""
