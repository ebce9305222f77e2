"""The GM's book: the reference, settings and whatever is looked up."""
