"""Rests, nights, scenes and sessions."""
