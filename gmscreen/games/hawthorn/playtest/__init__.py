"""Hawthorn played by simple bots, so that a designer can see what a change to the cards does."""
