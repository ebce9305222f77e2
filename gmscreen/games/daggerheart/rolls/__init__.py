"""The duality roll, from its terms to its settling."""
