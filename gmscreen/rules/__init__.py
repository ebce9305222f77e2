"""Frozen state and pure moves, a package for each rule set."""
