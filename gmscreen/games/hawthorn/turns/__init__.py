"""Whose move it is, making it, and the computer's replies."""
