"""Changeling: the Lost, second edition."""
