"""Wards."""
