"""Charms, the curses that they lay and lift, and the Wards that they answer."""
