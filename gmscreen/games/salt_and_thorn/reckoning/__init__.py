"""The Reckoning, with its Wishes and Woes."""
