"""Hawthorn, the card game."""
