"""Finding a way through the Hedge is a chase."""
