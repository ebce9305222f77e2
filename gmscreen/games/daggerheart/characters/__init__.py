"""The whole character: what a PC is made of, and the numbers that follow from it."""
