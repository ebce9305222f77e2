"""Adversaries in the scene, and blows either way."""
