"""Seating the heroes, their numbers and their sheets."""
