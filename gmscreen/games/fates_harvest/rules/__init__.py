"""The Fate's Harvest systems for the Hedge, on first-edition dice."""
