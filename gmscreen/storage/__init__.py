"""The campaign file, its history and its notes. Nothing here knows a game."""
