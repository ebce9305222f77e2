"""Shell commands that belong to one game or bring a screen of their own. `cli` loads each when it is asked for."""
