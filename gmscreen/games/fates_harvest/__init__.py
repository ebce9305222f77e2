"""The Fate's Harvest house rules."""
