"""The Great Reckoning, and what comes after it."""
