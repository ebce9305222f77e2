"""The lines, keys and cards of Fate's Harvest."""
