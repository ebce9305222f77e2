"""The GM's notebook, for every game with a GM: prep, improvising, and the end of an evening."""
