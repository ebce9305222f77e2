"""The players' half of the book: the shape of each entry, and how it is found, worded and checked."""
