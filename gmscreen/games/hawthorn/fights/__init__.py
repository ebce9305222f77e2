"""The dice, and fights."""
