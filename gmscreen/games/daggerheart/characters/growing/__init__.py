"""Building a PC, and all that a new level brings."""
