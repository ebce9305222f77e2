"""The Old Country, and its map."""
