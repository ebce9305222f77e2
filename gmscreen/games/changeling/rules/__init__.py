"""Changeling: the Lost, second edition: finding a way through the Hedge is a chase."""
