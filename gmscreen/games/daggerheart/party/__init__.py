"""The PCs: their sheets, their tracks, and their deaths."""
