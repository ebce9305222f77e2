"""The core's lines, keys and cards."""
