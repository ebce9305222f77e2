"""Walking a trod, milestone by milestone."""
