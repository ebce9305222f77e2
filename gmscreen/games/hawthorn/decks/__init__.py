"""The cards: their piles, playing them, and what they do."""
