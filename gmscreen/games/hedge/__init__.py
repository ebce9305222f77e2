"""What the two Changeling games share."""
