"""What the frame shows the players."""
