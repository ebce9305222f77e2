"""The map, those who wander it, and what a hero does there."""
