"""Fights that are prepared ahead."""
