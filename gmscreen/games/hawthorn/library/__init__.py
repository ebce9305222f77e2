"""Hawthorn's starter set, and a designer's changes to it."""
