"""A terminal GM screen."""

__version__ = "0.1.0"
