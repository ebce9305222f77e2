"""Hawthorn's lines, keys and cards."""
