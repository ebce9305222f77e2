"""Each game's content as TOML, and its loader."""
