"""Lines: the registry, parsing and completion, and each game's commands."""
