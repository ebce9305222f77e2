"""The Reckoning, with its Wishes and Woes, and the taboos that mark it."""
