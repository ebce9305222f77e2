"""Stat blocks: finding, writing and showing them."""
