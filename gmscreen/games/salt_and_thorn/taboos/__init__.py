"""Taboos."""
