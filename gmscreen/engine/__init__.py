"""What every game is built from: moves, the registry of lines, parsing, completion, schema and text."""
