"""Charms, and the curses that they lay and lift."""
