"""What the things of the Old Country answer to."""
