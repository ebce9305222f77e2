"""What the frame adds to the GM's book."""
