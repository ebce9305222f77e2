"""What the players may know: everyone, and each alone."""
