"""Into the Hedge, through it and out again: gates, the clock, searches and journeys."""
