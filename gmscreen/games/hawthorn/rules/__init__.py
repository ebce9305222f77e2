"""Hawthorn, by Jamie "Themo" Richards. `moves.py` is the way in; `cards.py` is what a designer may change."""
