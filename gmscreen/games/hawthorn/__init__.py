"""Hawthorn, by Jamie "Themo" Richards. `turns/moves.py` is the way in; `designs.py` is what a designer may change."""
